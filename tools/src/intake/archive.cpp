#include "intake/archive.h"

#include <archive.h>
#include <archive_entry.h>

#include <ctime>

#include "base/error.h"

namespace coursekit {

ArchiveWriter::ArchiveWriter(Packing packing) : writer_(archive_write_new(), archive_write_free) {
  require(archive_write_set_format_filter_by_ext(
              writer_.get(), packing == Packing::kZip ? "x.zip" : "x.tar.gz") == ARCHIVE_OK);
  require(archive_write_open_filename(writer_.get(), (scratch_.path() / "archive").c_str()) ==
          ARCHIVE_OK);
}

void ArchiveWriter::require(bool done) const {
  if (!done) fail("cannot write the archive: {}.", archive_error_string(writer_.get()));
}

void ArchiveWriter::add(const std::string& path, std::string_view bytes, bool runs) {
  const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                            archive_entry_free);
  archive_entry_set_pathname(entry.get(), path.c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | (runs ? 0755 : 0644));
  archive_entry_set_size(entry.get(), std::ssize(bytes));
  // A day old, since Meson refuses files from the future of a machine whose clock is behind.
  archive_entry_set_mtime(entry.get(), std::time(nullptr) - time_t{24} * 60 * 60, 0);
  require(archive_write_header(writer_.get(), entry.get()) == ARCHIVE_OK);
  require(archive_write_data(writer_.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
}

std::string ArchiveWriter::finish() {
  require(archive_write_close(writer_.get()) == ARCHIVE_OK);
  return read_file(scratch_.path() / "archive", SIZE_MAX);
}

}  // namespace coursekit
