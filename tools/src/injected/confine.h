// Every student's program is started by confine.cpp, which leaves it unable to open anything for
// writing. What it may write is opened for it by a second process, the opener.
#pragma once

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/types.h>

#include <array>
#include <climits>
#include <cstring>

namespace coursekit {

// The launcher's first argument: whether the program may write real files in the current folder.
constexpr const char* kNoRealFiles = "no-real-files";
constexpr const char* kRealFiles = "real-files";

// The exit status where the machine refuses a filter. Standard error then says why.
constexpr int kUnfilteredStatus = 125;

// What the program finds open, after the standard streams.
constexpr int kOpener = 3;
constexpr int kLiveJournalFile = 4;  // only in a live run

// With any of these, `open` can change a file.
constexpr int kWritingFlags = O_ACCMODE | O_CREAT | O_TRUNC;

// Any program may open these, in any way.
inline bool is_harmless_device(const char* name) {
  return std::strcmp(name, "/dev/null") == 0 || std::strcmp(name, "/dev/urandom") == 0;
}

// The opener sends each of these back, with the file or with the problem.
struct Opening {
  pid_t asker = 0;  // a call that was stopped may leave its answer for the next one to find
  int flags = 0;
  int problem = 0;
  std::array<char, PATH_MAX> name{};  // unless a file comes with it, to be opened again
};

// One message between the two. `file` travels with it, unless that is -1.
class Parcel {
 public:
  Opening opening;
  int file = -1;

  bool send(int socket) {
    return carry([&](msghdr& message) {
      cmsghdr* header = CMSG_FIRSTHDR(&message);
      header->cmsg_len = CMSG_LEN(sizeof file);
      header->cmsg_level = SOL_SOCKET;
      header->cmsg_type = SCM_RIGHTS;
      std::memcpy(CMSG_DATA(header), &file, sizeof file);
      if (file < 0) message.msg_controllen = 0;
      return sendmsg(socket, &message, MSG_NOSIGNAL);
    });
  }

  bool receive(int socket) {
    file = -1;
    return carry([&](msghdr& message) {
      const ssize_t size = recvmsg(socket, &message, 0);
      const cmsghdr* header = size > 0 ? CMSG_FIRSTHDR(&message) : nullptr;
      if (header != nullptr) std::memcpy(&file, CMSG_DATA(header), sizeof file);
      opening.name.back() = '\0';
      return size;
    });
  }

 private:
  template <class Move>
  bool carry(Move move) {
    iovec body{&opening, sizeof opening};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
    msghdr message{nullptr, 0, &body, 1, control.data(), control.size(), 0};
    return move(message) == sizeof opening;
  }
};

}  // namespace coursekit
