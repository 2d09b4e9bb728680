// Each guard, tried with a bounded program, a canary file or a listener of the test's own.
#include "base/sandbox.h"

#include <arpa/inet.h>
#include <sys/socket.h>

#include "kit/testing.h"

namespace coursekit {
namespace {

class Sandbox : public InFolder {
 protected:
  void SetUp() override {
    write_file(at("canary.h"), "// a secret\n");
    fs::permissions(at(""), fs::perms::all);  // so that only the sandbox stands in the way
  }

  // Whether a student's function finds this condition true.
  static bool holds(const std::string& condition, const std::string& isolation) {
    const Report report = check(
        "discs",
        "#include <cstdio>\n#include <cstdlib>\n#include <sys/socket.h>\n#include <unistd.h>\n"
        "void switch_player(int& player) { if (" +
            condition + ") player = 3 - player; }\nint main() {}\n",
        {"--isolate", isolation}, {"CANARY=secret"});
    EXPECT_FALSE(report.compile_error);
    return check_of(report, "switch_player.behavior").status == Status::kPass;
  }

  static Finished confined(const Strings& arguments, Isolation isolation = Isolation::kBubblewrap) {
    return run(Workspace(isolation).confine(
        {.arguments = arguments, .limits = {.wall_seconds = 60}}, {}, true));
  }
};

TEST_F(Sandbox, AProgramSeesNoFilesButTheSystems) {
  for (const fs::path& file : {at("canary.h"), in_source("solutions/discs/discs.cpp"),
                               in_source("tests/discs/manifest.yaml")}) {
    const std::string reads = fmt::format("fopen(\"{}\", \"r\")", file.string());
    EXPECT_TRUE(holds(reads, "none"));
    EXPECT_FALSE(holds(reads, "bubblewrap"));
  }
  EXPECT_TRUE(holds("fopen(\"/usr/include/stdio.h\", \"r\")", "bubblewrap"));
}

TEST_F(Sandbox, AProgramWritesNowhereAndLearnsNothing) {
  for (const std::string& condition :
       Strings{"fopen(\"here\", \"w\")", "fopen(\"/here\", \"w\")", "fopen(\"/dev/here\", \"w\")",
               fmt::format("fopen(\"{}\", \"w\")", at("written").string()), "getenv(\"CANARY\")",
               "getenv(\"HOME\")", "fork() >= 0", "socket(AF_INET, SOCK_STREAM, 0) >= 0",
               "geteuid() == 0"}) {
    EXPECT_FALSE(holds(condition, "bubblewrap")) << condition;
  }
  EXPECT_FALSE(fs::exists(at("written")));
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

TEST_F(Sandbox, LimitsTheCompiler) {
  for (const char* source :
       {"#include \"/dev/zero\"\n", "char big[400000000] = {1};\nint main() {}\n",
        "template <int N, class T> struct A { A<N - 1, A<N, T>*> a; A<N - 1, A<N, T>**> b; };\n"
        "template <class T> struct A<0, T> {};\nA<40, int> all;\nint main() {}\n"}) {
    const Report report = check("discs", source, {"--isolate", "bubblewrap"});
    EXPECT_TRUE(report.compile_error) << source;
  }
}

TEST_F(Sandbox, LimitsWallTimeAndMemory) {
  const auto verdict = [](const std::string& body) {
    const std::string source =
        "#include <cstring>\n#include <sys/mman.h>\n#include <unistd.h>\nvoid switch_player(int& "
        "player) { " +
        body + " player = 3 - player; }\n";
    return check_of(check("discs", source, {"--isolate", "bubblewrap"}), "switch_player.behavior")
        .message;
  };
  EXPECT_THAT(verdict("pause();"), HasSubstr("still waiting"));
  EXPECT_THAT(verdict("mmap(0, 1 << 30, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, "
                      "-1, 0); pause();"),
              testing::AnyOf(HasSubstr("MB of memory"), HasSubstr("time was up")));
  EXPECT_EQ(verdict("sleep(1000);"), "");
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
