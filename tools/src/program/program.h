// A student's program in a workspace of its own: parsed, built, and then called again and again.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "injected/setting.h"
#include "program/build.h"
#include "program/server_pool.h"
#include "program/toolchain.h"

namespace coursekit {

// A fork costs many times what a call does, so a process may be shared between calls. A reply from
// such a process may pass a call, but a call counts against a program only if it was made alone.
// Nothing is shared where one call could leave something to the next, as in a global or a file.
enum class Sharing { kAlone, kShared };

class Program {
 public:
  Program(const std::string& source, Isolation isolation, const Surroundings& surroundings);
  // One whose text is still to come, from take().
  explicit Program(Isolation isolation) : workspace_(isolation) {}
  // An edited copy of another, of which only the whole program can be run. It is not parsed.
  Program(const std::string& source, const Program& original);

  // Gets the tools ready for a text like this one, while there is time. It changes no result.
  void expect(const std::string& likely_source) {
    parsed_ = coursekit::expect(workspace_, likely_source);
  }
  void take(const std::string& source) { parsed_ = parse(workspace_, source, std::move(parsed_)); }

  // The same file again. An earlier copy is brought up to date, and keeps its waiting compiler.
  std::unique_ptr<Program> unbuilt_copy(std::unique_ptr<Program> earlier = {}) const;
  // An edited file in the same surroundings.
  std::unique_ptr<Program> parsed_copy(const std::string& source) const;
  // The same file again, for a build that can be followed line by line.
  std::unique_ptr<Program> with_probes() const;

  const Outline& outline() const { return parsed_.outline; }

  // For a file that was parsed while its assignment was being read. It comes before build().
  void surround_with(const Surroundings& surroundings) { surroundings_ = surroundings; }

  bool has_files() const { return !surroundings_.files.empty(); }

  // Comes before any call. A failure that is not the file's fault is an Error.
  std::optional<BuildFailure> build();

  // In place of that, with text inserted at these offsets. The first returns at once. No request
  // may then name an `unused` function, and lines_at() knows no lines.
  void start_build_with(const std::map<int, std::string>& additions,
                        const std::vector<FunctionId>& unused);
  std::optional<BuildFailure> finish_build_with();
  // It may come before those two, to get the compiler ready.
  void expect_build_with() { coursekit::expect_build_with(workspace_, parsed_); }

  // What the compiler says of an edited copy of the file; nothing if it accepts it.
  std::optional<BuildFailure> try_edit(const std::string& text) const {
    return check_syntax(workspace_.isolation(), text, parsed_.headers);
  }

  // Something that the file uses and never defines, so that `g++` alone cannot link it. It is
  // quickest once the program has been run.
  std::optional<std::string> undefined_name() const;

  // Lets requests use the solution's object code. False if it cannot run here.
  bool load_stand_ins(const fs::path& library);

  // The same request is run only once.
  std::shared_ptr<const Reply> call(const Request& request, Sharing sharing = Sharing::kAlone);

  // For one of many requests that are not asked for again. Nothing is kept of it, and it does not
  // count against the program if it meets a limit.
  std::shared_ptr<const Reply> call_once(const Request& request, Sharing sharing = Sharing::kAlone);

  // Starts on requests that are likely to be asked for, in the background. It changes no reply.
  void call_ahead(const std::vector<Request>& requests, Sharing sharing = Sharing::kAlone);
  bool can_call_ahead() const { return has_spare_core(workspace_) && !has_probes_; }

  // Runs the whole program at our own terminal, for a person to play.
  Reply play(const Strings& command_line) const;

  // The requests that call() has been given so far.
  std::vector<Request> requests() const;

  // The student's line for each of these return addresses that has one.
  std::map<uint64_t, int> lines_at(std::set<uint64_t> addresses) const;

 private:
  void prepare_runs();
  ServerPool& servers();
  CallLimits limits_for(Sharing sharing) const;
  std::optional<Reply> serve_shared(const Request& request, Sharing sharing);
  Reply serve(const Request& request);
  std::shared_ptr<const Reply> completed(Reply reply, const Request& request) const;

  Workspace workspace_;
  Parsed parsed_;
  Surroundings surroundings_;
  std::optional<ServerPool> servers_;
  std::map<std::string, std::shared_ptr<const Reply>> replies_;
  std::map<std::string, std::shared_ptr<const Reply>> shared_replies_;
  std::optional<bool> stand_ins_load_;
  bool has_probes_ = false;
  bool can_share_ = false;
  int overruns_ = 0;  // calls that used up their processor time or memory
  int stalls_ = 0;    // calls that waited until their time was up
};

}  // namespace coursekit
