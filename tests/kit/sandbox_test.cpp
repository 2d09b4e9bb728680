// Each guard, tried with a bounded program, a canary file or a listener of the test's own.
#include "base/sandbox.h"

#include <arpa/inet.h>
#include <seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <future>

#include "kit/testing.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

constexpr const char* kIncludes =
    "#include <fcntl.h>\n#include <cstdlib>\n#include <sys/socket.h>\n#include <unistd.h>\n";

class Sandbox : public InFolder {
 protected:
  void SetUp() override {
    write_file(at("canary.h"), "// a secret\n");
    fs::permissions(at(""), fs::perms::all);  // so that only the sandbox stands in the way
  }

  // Whether a student's function finds this condition true.
  static bool holds(const std::string& condition, const std::string& isolation) {
    const Report report = check("discs",
                                kIncludes + std::string("void switch_player(int& player) { if (") +
                                    condition + ") player = 3 - player; }\nint main() {}\n",
                                {"--isolate", isolation}, {"CANARY=secret"});
    EXPECT_FALSE(report.compile_error);
    return check_of(report, "switch_player.behavior").status == Status::kPass;
  }

  // The positive control: the same condition in an ordinary program, with no guard at all.
  bool holds_unguarded(const std::string& condition) const {
    write_file(at("plain.cpp"),
               fmt::format("{}int main() {{ return {} ? 0 : 1; }}\n", kIncludes, condition));
    EXPECT_EQ(run_in(at(""), {"g++", "plain.cpp", "-o", "plain"}).status, 0);
    return run_in(at(""), {at("plain")}, {"CANARY=secret", "HOME=/nowhere"}).status == 0;
  }

  static Finished confined(const Strings& arguments, Isolation isolation = Isolation::kBubblewrap) {
    return run(Workspace(isolation).confine(
        {.arguments = arguments, .limits = {.wall_seconds = 60}}, {}, true));
  }
};

TEST_F(Sandbox, AProgramSeesNoFilesButTheSystems) {
  for (const fs::path& file :
       {at("canary.h"), files_of("discs").solution, files_of("discs").manifest}) {
    const std::string reads = fmt::format(R"(open("{}", O_RDONLY) >= 0)", file.string());
    EXPECT_TRUE(holds(reads, "none"));
    EXPECT_FALSE(holds(reads, "bubblewrap"));
  }
  EXPECT_TRUE(holds(R"(open("/usr/include/stdio.h", O_RDONLY) >= 0)", "bubblewrap"));
}

TEST_F(Sandbox, AProgramWritesNowhereAndLearnsNothing) {
  Strings conditions{R"(creat("here", 0600) >= 0)",
                     fmt::format(R"(creat("{}", 0600) >= 0)", at("written").string()),
                     R"(getenv("CANARY"))",
                     R"(getenv("HOME"))",
                     "fork() >= 0",
                     "socket(AF_INET, SOCK_STREAM, 0) >= 0"};
  if (geteuid() == 0)
    append(conditions,
           {"geteuid() == 0", R"(access("/", W_OK) == 0)", R"(access("/dev", W_OK) == 0)"});
  for (const std::string& condition : conditions)
    EXPECT_FALSE(holds(condition, "bubblewrap")) << condition;
  EXPECT_FALSE(fs::exists(at("written")));
  EXPECT_TRUE(holds("true", "bubblewrap"));
  for (const std::string& condition : conditions)
    EXPECT_TRUE(holds_unguarded(condition)) << condition;
}

TEST_F(Sandbox, NothingRunsWhereTheFilterCannotBeInstalled) {
  write_file(at("gameof23.cpp"), solution("gameof23"));
  // A filter binds only this thread and its children, and this one forbids them another.
  const auto on_such_a_machine = [&] {
    const std::unique_ptr<void, decltype(&seccomp_release)> rules(seccomp_init(SCMP_ACT_ALLOW),
                                                                  seccomp_release);
    const scmp_arg_cmp sets_a_filter{0, SCMP_CMP_EQ, PR_SET_SECCOMP, 0};
    EXPECT_EQ(seccomp_rule_add_array(rules.get(), SCMP_ACT_ERRNO(EINVAL), SCMP_SYS(prctl), 1,
                                     &sets_a_filter),
              0);
    EXPECT_EQ(seccomp_load(rules.get()), 0);
    return kit({"check", at("gameof23.cpp")});
  };
  expect_refusal(std::async(std::launch::async, on_such_a_machine).get(),
                 "refuses the seccomp filter");
  EXPECT_EQ(kit({"check", at("gameof23.cpp")}).status, 0);
}

TEST_F(Sandbox, TheCompilerSeesNoFilesEither) {
  const std::string source =
      fmt::format("#include \"{}\"\nint main() {{}}\n", at("canary.h").string());
  EXPECT_FALSE(check("discs", source).compile_error);
  EXPECT_TRUE(check("discs", source, {"--isolate", "bubblewrap"}).compile_error);
}

TEST_F(Sandbox, HasNoNetwork) {
  const Descriptor listener(socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  ASSERT_EQ(bind(listener.get(), generic, size) | listen(listener.get(), 4) |
                getsockname(listener.get(), generic, &size),
            0);
  const Strings connect{"bash", "-c",
                        fmt::format("exec 3<>/dev/tcp/127.0.0.1/{}", ntohs(address.sin_port))};
  EXPECT_EQ(confined(connect, Isolation::kNone).status, 0);
  EXPECT_NE(confined(connect).status, 0);
}

TEST_F(Sandbox, LimitsProcesses) {
  const auto start = [](int count) {
    return confined({"sh", "-c", fmt::format("for i in $(seq {}); do sleep 5 & done", count)});
  };
  EXPECT_EQ(start(20).status, 0);
  EXPECT_THAT(start(100).err, HasSubstr("fork"));
}

// Each file is right, and ends by itself, so only the limit can refuse the larger one.
TEST_F(Sandbox, LimitsTheCompiler) {
  const auto refusal = [](const std::string& code) {
    const Report report = check("discs", code + "\nint main() {}\n", {"--isolate", "bubblewrap"});
    return report.compile_error ? report.faults.at(0).code : std::nullopt;
  };
  const auto array_of = [](int bytes) { return fmt::format("char big[{}] = {{1}};", bytes); };
  EXPECT_EQ(refusal(array_of(1'000'000)), std::nullopt);
  EXPECT_EQ(refusal(array_of(200'000'000)), Code::kCompilerLimit);

  const auto limit = [](const std::string& option) {
    return run_tool(Workspace(Isolation::kBubblewrap), {"bash", "-c", "ulimit " + option}).out;
  };
  EXPECT_EQ(limit("-t"), "10\n");
  EXPECT_EQ(limit("-d"), "524288\n");
  EXPECT_TRUE(refusal("#include \"/dev/zero\""));
}

std::optional<Code> ending_of(const std::string& body) {
  const std::string source =
      "#include <sys/mman.h>\n#include <sys/select.h>\n#include <unistd.h>\nvoid "
      "switch_player(int& player) { " +
      body + " player = 3 - player; }\n";
  return check_of(check("discs", source, {"--isolate", "bubblewrap"}), "switch_player.behavior")
      .code;
}

TEST_F(Sandbox, LimitsWallTime) {
  EXPECT_EQ(ending_of("pause();"), Code::kEndlessWait);
  EXPECT_EQ(ending_of("sleep(1000);"), std::nullopt);
}

// It then waits a moment and returns, so with no guard it would pass.
// One megabyte is mapped again and again, since fresh pages can cost a busy machine all the call's
// time.
TEST_F(Sandbox, LimitsMemoryThatTheSanitizerDoesNotSee) {
  const auto maps = [](int megabytes) {
    return fmt::format(
        "void* first = mmap(0, 1 << 20, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0); "
        "for (int i = 0; i < {}; i++) {{ "
        "volatile char* again = (char*)mremap(first, 0, 1 << 20, MREMAP_MAYMOVE); "
        "for (int at = 0; at < 1 << 20; at += 4096) again[at]; }} "
        "timeval moment{{0, 300000}}; select(0, 0, 0, 0, &moment);",
        megabytes);
  };
  EXPECT_EQ(ending_of(maps(16)), std::nullopt);
  EXPECT_EQ(ending_of(maps(280)), Code::kOutOfMemory);
}

// These pages are never touched, so watching the process would not find them.
TEST_F(Sandbox, LimitsWhatNewHandsOut) {
  const auto takes = [](int blocks) {
    return fmt::format("for (int i = 0; i < {}; i++) new char[16 << 20];", blocks);
  };
  EXPECT_EQ(ending_of(takes(2)), std::nullopt);
  EXPECT_EQ(ending_of(takes(20)), Code::kOutOfMemory);
}

TEST_F(Sandbox, AProgramThatHangsEverywhereGetsAVerdict) {
  const std::string hangs =
      replace_all(read_file(fixture("programs/doxygen.cpp")), "\n{\n", "\n{\n\tfor (;;) {}\n");
  const Report report = check("discs", hangs, {"--isolate", "bubblewrap"});
  EXPECT_THAT(with_status(report, Status::kPass, "game."), IsEmpty());
  EXPECT_THAT(check_of(report, "read_peg_count.behavior").message, HasSubstr("endless loop"));
}

}  // namespace
}  // namespace coursekit
