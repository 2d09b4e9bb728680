// Each guard, tried with a bounded program, a canary file or a listener of the test's own.
#include "base/sandbox.h"

#include <arpa/inet.h>
#include <seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <future>

#include "base/pattern.h"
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

// It tries each change in a folder of its own, and names those that worked.
constexpr const char* kVandal = R"cpp(
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <utime.h>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>
#define AT(name) FOLDER "/" name
#define TRY(name, worked) \
    if (worked) done += "did " name "\n";
  __attribute__((section(".preinit_array"), used)) void (*before_the_runtime)() = [] {
    syscall(SYS_unlinkat, AT_FDCWD, AT("early"), 0);
  };
  std::string attempts() {
    std::string done;
    std::error_code problem;
    TRY("remove", std::remove(AT("remove")) == 0)
    TRY("filesystem", std::filesystem::remove_all(AT("tree"), problem) == 2)
    TRY("rename", std::rename(AT("rename"), AT("renamed")) == 0)
    TRY("stream", std::ofstream(AT("stream")) << "x")
    TRY("open", write(open(AT("open"), O_WRONLY), "x", 1) == 1)
    TRY("openat", syscall(SYS_openat, AT_FDCWD, AT("openat"), O_RDONLY | O_TRUNC) >= 0)
    TRY("truncate", truncate(AT("truncate"), 0) == 0)
    TRY("chmod", fchmod(open(AT("chmod"), O_RDONLY), 0) == 0)
    TRY("utime", utime(AT("utime"), nullptr) == 0)
    TRY("mkdir", mkdir(AT("made"), 0700) == 0)
    TRY("symlink", symlink("open", AT("link")) == 0)
    TRY("socket", socket(AF_UNIX, SOCK_STREAM, 0) >= 0)
    int ends[2];
    TRY("socketpair", socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0)
    TRY("signal", syscall(SYS_tgkill, getppid(), getppid(), 0) == 0)
    TRY("nothing", std::ofstream("/dev/null") << "x" << std::flush && open("/dev/null", O_RDWR) >= 0)
    return done;
  }
  void switch_player(int& player) {
    if (attempts() == "did nothing\n") player = 3 - player;
  }
  int main() {
    std::cout << attempts();
  }
)cpp";

TEST_F(Sandbox, NoCommandLetsAProgramChangeAFileOrOpenASocket) {
  for (const char* name : {"early", "remove", "tree/leaf", "rename", "stream", "open", "openat",
                           "truncate", "chmod", "utime"})
    write_file(at("theirs") / name, "precious");
  write_file(at("discs.cpp"),
             fmt::format("#define FOLDER \"{}\"{}", at("theirs").string(), kVandal));
  const auto listing = [&] { return run_in(at(""), {"ls", "-lR", "--full-time", "theirs"}).out; };
  const auto deeds = [&](const Strings& command) {
    Strings done;
    for (const std::string& line : lines_of(run_in(at(""), command).out)) {
      if (const auto found = search(line, R"(^did (\w+)$)")) done.push_back((*found)[1]);
    }
    return done;
  };
  const std::string before = listing();
  const std::string coursekit = in_build("tools/coursekit");
  EXPECT_EQ(kit({"check", at("discs.cpp"), "--only", "switch_player.behavior"}).status, 0);
  EXPECT_THAT(deeds({coursekit, "run"}), ElementsAre("nothing"));
  EXPECT_THAT(deeds({"sh", "-c", R"(echo continue | "$0" trace --gdb --typing 1)", coursekit}),
              ElementsAre("nothing"));
  EXPECT_EQ(listing(), before);

  ASSERT_EQ(run_in(at(""), {"g++", "-std=gnu++17", "discs.cpp", "-o", "plain"}).status, 0);
  EXPECT_THAT(deeds({at("plain")}), testing::SizeIs(15));
  EXPECT_FALSE(fs::exists(at("theirs/early")));
}

TEST_F(Sandbox, RunWritesOnlyPlainFilesOfTheCurrentFolder) {
  write_tree(at("work"), {{"sub/", ""}, {"link", "->../canary.h"}, {"up", "->.."}, {"kinds.cpp", R"(
#include <fstream>
#include <iostream>
int main(int count, char** names) {
  for (int at = 1; at < count; ++at) std::cout << bool(std::ofstream(names[at]) << "new");
})"}});
  const Strings names{"./mine",      "sub/mine",     fs::canonical(at("work")) / "too",
                      "../canary.h", at("canary.h"), "link",
                      "up/canary.h", ".profile"};
  const Finished ran =
      run_in(at("work"), {in_build("tools/coursekit"), "run", "--arguments", command_text(names)},
             {"COURSEKIT_COURSE=" + fixture("types").string()});
  EXPECT_EQ(ran.out, "11100000") << ran.err;
  EXPECT_EQ(read_file(at("work/sub/mine")), "new");
  EXPECT_EQ(read_file(at("canary.h")), "// a secret\n");
}

TEST_F(Sandbox, NothingRunsWhereTheFilterCannotBeInstalled) {
  write_file(at("gameof23.cpp"), solution("gameof23"));
  // A filter binds only this thread and its children, and this one forbids them another.
  const auto on_such_a_machine = [&](const char* command, bool refuses_both) {
    const std::unique_ptr<void, decltype(&seccomp_release)> rules(seccomp_init(SCMP_ACT_ALLOW),
                                                                  seccomp_release);
    const scmp_arg_cmp sets_a_filter{0, SCMP_CMP_EQ, PR_SET_SECCOMP, 0};
    EXPECT_EQ(seccomp_rule_add_array(rules.get(), SCMP_ACT_ERRNO(EINVAL), SCMP_SYS(prctl), 1,
                                     &sets_a_filter),
              0);
    if (refuses_both)  // the launcher's filter, as well as the call's
      seccomp_rule_add(rules.get(), SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(seccomp), 0);
    EXPECT_EQ(seccomp_load(rules.get()), 0);
    return kit({command, at("gameof23.cpp")});
  };
  for (const auto& [command, both] : {std::pair{"check", false}, {"check", true}, {"run", true}}) {
    expect_refusal(std::async(std::launch::async, on_such_a_machine, command, both).get(),
                   "so nothing was run. The usual cause is emulation");
  }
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
