#include "injected/streams.h"

#include <fstream>
#include <sstream>

#include "injected/call.h"

namespace coursekit {
namespace {

// It is a file stream so that it will do for either kind of parameter, and open so that
// `is_open()` holds. The file itself is never used.
template <class FileStream>
struct TextStream : FileStream {
  explicit TextStream(const std::string& text) : FileStream("/dev/null"), name(text) {
    std::ios::rdbuf(&buffer);
  }

  std::string name;
  std::stringbuf buffer;
};

}  // namespace

void* new_stream(const Type& type, const std::string& text) {
  if (type.is_output_stream()) return new TextStream<std::ofstream>(text);
  auto* stream = new TextStream<std::ifstream>("");
  stream->buffer.str(text);
  return stream;
}

std::string rest_of_stream(const void* stream) {
  auto& buffer =
      const_cast<std::stringbuf&>(static_cast<const TextStream<std::ifstream>*>(stream)->buffer);
  const std::string text = buffer.str();
  const size_t first =
      text.find_first_not_of(" \t\r\n", buffer.pubseekoff(0, std::ios::cur, std::ios::in));
  return first == std::string::npos
             ? ""
             : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

void note_stream(const void* stream) {
  const auto& written = *static_cast<const TextStream<std::ofstream>*>(stream);
  const std::string text = written.buffer.str();
  if (text.size() > kMostOutput) end_call(Ending::kFlooded);
  note(EventKind::kWroteFile, written.name + "\n" + text);
}

}  // namespace coursekit
