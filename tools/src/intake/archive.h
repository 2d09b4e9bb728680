// Writes an archive, one entry at a time.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/files.h"

struct archive;

namespace coursekit {

enum class Packing { kTarGz, kZip };

class ArchiveWriter {
 public:
  explicit ArchiveWriter(Packing packing);

  void add(const std::string& path, std::string_view bytes, bool runs = false);
  // The archive's bytes. Nothing can be added after this.
  std::string finish();

 private:
  void require(bool done) const;

  Scratch scratch_;
  std::unique_ptr<archive, int (*)(archive*)> writer_;
};

}  // namespace coursekit
