#include "trace/trace.h"

#include <cstring>
#include <set>
#include <utility>

#include "base/wire.h"
#include "observe/run.h"
#include "render/values.h"
#include "trace/variables.h"

namespace coursekit {
namespace {

// Every number in an event comes from the student's own process, so none is trusted.
class TraceBuilder {
 public:
  TraceBuilder(const Outline& outline, const Request& request)
      : outline_(outline), request_(request), probes_(probes_for(outline).all) {}

  Trace trace;

  void take(const Event& event) {
    if (event.what == EventKind::kLastFrame) return last_frame(event);
    if (event.what == EventKind::kVariable) return take_variable(event);
    if (event.what == EventKind::kOutput || event.what == EventKind::kErrorOutput) show(event.text);
    if (event.what == EventKind::kOutput) place_.offset += event.text.size();
    if (event.what == EventKind::kRead) {
      show("«" + event.text + "»\n");
      place_ = {place_.part + 1, 0};
    }
    if (trace.cut) return;
    if (event.what == EventKind::kEnter) enter(event.function());
    if (running_.empty()) return;
    if (event.what == EventKind::kLeave) leave();
    if (event.what == EventKind::kStep) reach(event.number);
    if (event.what == EventKind::kOutcome && open_) open_->holds = event.number != 0;
    if (event.what == EventKind::kGives && open_)
      open_->result = in_words(TypedValue{outline_.functions[running_.back().function].returns,
                                          from_wire<Value>(event.text).value_or(Value{})},
                               "?");
    if (event.what == EventKind::kStepsStop) {
      close_step();
      trace.cut = true;
    }
  }

  void finish(bool crashed) {
    if (crashed && !running_.empty() && (trace.cut || !open_ || open_->kind == Step::kCall)) {
      close_step();
      open_ = Step{.kind = Step::kCrash, .line = line_of(running_.back())};
    }
    if (crashed && open_) open_->kind = Step::kCrash;
    close_step();
  }

 private:
  struct Running {
    FunctionId function;
    int serial = 0;
    const Probe* probe = nullptr;
    const Probe* earlier = nullptr;
    const Probe* quiet = nullptr;               // one that the open step has passed
    std::map<int, TracedVariable> variables{};  // by node
    std::shared_ptr<const Frame> frame{};       // null once it is out of date
  };

  const Probe* probe_at(int number) const {
    return number >= 0 && number < std::ssize(probes_) ? &probes_[number] : nullptr;
  }
  int line_of(const Running& call) const {
    return call.probe != nullptr ? outline_.line_at(call.probe->offset)
                                 : outline_.position_of(call.function).line;
  }

  void show(const std::string& text) {
    if (open_) open_->screen += text;
  }

  void take_variable(const Event& event) {
    if (event.site < 1 || event.site > running_.size() || event.number < 0 ||
        event.number >= std::ssize(outline_.tree.nodes) ||
        !can_be_shown(outline_.node(event.number)))
      return;
    Running& call = running_[event.site - 1];
    call.variables.insert_or_assign(event.number,
                                    variable_from(outline_.node(event.number), event.text));
    call.frame = nullptr;
  }

  // Within the limit, these only repeat what the steps have said. Past it, the calls may be others.
  void last_frame(const Event& event) {
    const Probe* probe = probe_at(event.number);
    if (probe == nullptr || event.site < 1 || event.site > running_.size() + 1) return;
    const size_t at = event.site - 1;
    if (at == running_.size() || running_[at].function != probe->function ||
        (trace.cut && at + 1 < running_.size() && running_[at].probe != probe)) {
      const bool same = at < running_.size() && running_[at].function == probe->function;
      running_.resize(same ? at + 1 : at);
      if (!same) running_.push_back({probe->function, ++calls_});
    }
    running_[at].probe = probe;
    running_[at].frame = nullptr;
  }

  void enter(FunctionId function) {
    if (!function || function.number() >= std::ssize(outline_.functions)) return;
    close_step();
    running_.push_back({function, ++calls_});
    const bool stood_in =
        ranges::count(request_.conditions.stand_ins, function, &StandIn::function) > 0;
    open_ = Step{.kind = stood_in ? Step::kStandIn : Step::kCall, .line = line_of(running_.back())};
  }

  void leave() {
    close_step();
    running_.pop_back();
    if (!running_.empty()) open_ = Step{.kind = Step::kBack, .line = line_of(running_.back())};
  }

  void reach(int number) {
    const Probe* probe = probe_at(number);
    Running& call = running_.back();
    if (probe == nullptr) return;
    if (probe->kind == Probe::kQuiet) {
      if (call.quiet == nullptr) call.quiet = probe;
      return;
    }
    const bool goes_on = open_ && open_->kind == Step::kLine && call.probe != nullptr &&
                         call.probe->kind == Probe::kLead && probe->kind == Probe::kTest;
    const int line = line_of(call);
    // The step that ends here is shown with the variables that it has brought into sight, and with
    // those that it leaves behind, such as a loop's counter.
    call.earlier = std::exchange(call.probe, probe);
    call.frame = nullptr;
    if (!goes_on) close_step(line);
    call.earlier = call.quiet = nullptr;
    call.frame = nullptr;
    if (!goes_on) open_ = Step{.kind = Step::kLine, .line = line_of(call)};
    open_->loop = probe->loop;
    open_->offset = probe->offset;
  }

  // The test has a variable for each argument, which only a reference or an array lets change.
  std::shared_ptr<const Frame> frame_of_test() const {
    const Running& called = running_.front();
    const std::vector<int>& parameters = outline_.functions[called.function].parameters;
    Frame frame;
    for (size_t at = 0; at < parameters.size(); ++at) {
      const Node& node = outline_.node(parameters[at]);
      const auto own = called.variables.find(parameters[at]);
      if (own == called.variables.end()) continue;
      TracedVariable variable = own->second;
      // What an earlier call of the test was given is not at hand.
      if (variable.passing == TracedVariable::kCopy &&
          (!request_.earlier.empty() || at >= request_.arguments.size()))
        continue;
      if (variable.passing == TracedVariable::kCopy)
        variable = {.name = node.name,
                    .value = in_words(TypedValue{node.type, request_.arguments[at]}, "?")};
      if (node.name == kThis) variable.name = "object";
      variable.passing = TracedVariable::kOwn;
      frame.variables.push_back(variable);
    }
    return test_ && ranges::equal(test_->variables, frame.variables, {}, &TracedVariable::value,
                                  &TracedVariable::value)
               ? test_
               : std::make_shared<const Frame>(frame);
  }

  // `line` is where the innermost stands, if not at its latest probe.
  std::vector<std::shared_ptr<const Frame>> frames_now(int line) {
    std::vector<std::shared_ptr<const Frame>> frames;
    if (request_.function) frames.push_back(test_ = frame_of_test());
    for (Running& call : running_) {
      if (!call.frame) {
        Frame frame{outline_.functions[call.function].name, call.serial,
                    line > 0 && &call == &running_.back() ? line : line_of(call)};
        std::set<int> nodes;
        for (const Probe* probe : {call.earlier, call.quiet, call.probe}) {
          if (probe != nullptr) nodes.insert(probe->variables.begin(), probe->variables.end());
        }
        for (const int node : nodes) {
          if (!call.variables.contains(node)) continue;
          std::erase_if(frame.variables, [&](const TracedVariable& hidden) {
            return hidden.name == outline_.node(node).name;
          });
          frame.variables.push_back(call.variables.at(node));
        }
        find_owners(frame, frames);
        call.frame = std::make_shared<const Frame>(frame);
      }
      frames.push_back(call.frame);
    }
    return frames;
  }

  void close_step(int line = 0) {
    if (!open_ || running_.empty()) return open_.reset();
    Step step = *std::exchange(open_, std::nullopt);
    step.frames = frames_now(line);
    step.end = place_;
    // Against the last step of this same call, so a line is shown with all that its calls changed.
    std::shared_ptr<const Frame>& last = last_seen_[step.frame().serial];
    for (const TracedVariable& variable : step.frame().variables) {
      const auto is_same = [&](const TracedVariable& old) {
        return old.name == variable.name && old.value == variable.value &&
               (old.address == variable.address || variable.is_array);
      };
      if (!last || ranges::none_of(last->variables, is_same)) step.changed.push_back(variable.name);
    }
    last = step.frames.back();
    const bool idle =
        step.changed.empty() && step.screen.empty() && step.result.empty() && !step.holds;
    if (step.kind != Step::kBack || !idle) trace.steps.push_back(std::move(step));
  }

  const Outline& outline_;
  const Request& request_;
  std::vector<Probe> probes_;
  std::vector<Running> running_;
  std::map<int, std::shared_ptr<const Frame>> last_seen_;  // by call
  std::shared_ptr<const Frame> test_;
  std::optional<Step> open_;
  Place place_;
  int calls_ = 0;
};

}  // namespace

Trace trace_of(const Outline& outline, const Request& request, const Reply& reply) {
  TraceBuilder builder(outline, request);
  for (const Event& event : reply.events) builder.take(event);
  builder.finish(game_crashed(reply));
  builder.trace.shown = builder.trace.steps.size();
  return builder.trace;
}

std::vector<Frame> frames_at_crash(const Outline& outline, const Reply& reply) {
  const Request whole_program;
  TraceBuilder builder(outline, whole_program);
  builder.trace.cut = true;
  const auto first = ranges::find(reply.events, EventKind::kLastFrame, &Event::what);
  for (auto event = first; event != reply.events.end(); ++event) builder.take(*event);
  builder.finish(true);
  std::vector<Frame> frames;
  if (builder.trace.steps.empty()) return frames;
  for (const std::shared_ptr<const Frame>& frame : builder.trace.steps.back().frames)
    frames.insert(frames.begin(), *frame);
  return frames;
}

std::vector<CallAtCrash> calls_in(const std::vector<Frame>& frames) {
  std::vector<CallAtCrash> calls;
  for (const Frame& frame : frames) {
    calls.push_back({frame.function, frame.line, {}});
    for (const TracedVariable& variable : frame.variables)
      calls.back().values.emplace_back(variable.name, variable.value);
  }
  return calls;
}

}  // namespace coursekit
