#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/wire.h"
#include "injected/call.h"

namespace coursekit {
namespace {

// Never destroyed, since a global's destructor may still call the student's functions.
const Layouts* own_layouts = nullptr;
const Surroundings* own_surroundings = nullptr;

template <class Item>
const Item* read_item(int folder, const char* name) {
  const int file = openat(folder, name, O_RDONLY);
  struct stat status {};
  if (fstat(file, &status) != 0) _exit(1);
  std::string bytes(status.st_size, '\0');
  if (read(file, bytes.data(), bytes.size()) != status.st_size) _exit(1);
  close(file);
  return new Item(from_wire<Item>(bytes).value_or(Item{}));
}

}  // namespace

void read_setting(int folder) {
  own_layouts = read_item<Layouts>(folder, kLayoutsFile);
  own_surroundings = read_item<Surroundings>(folder, kSurroundingsFile);
}

const Layouts& layouts() {
  return *own_layouts;
}

const Surroundings& surroundings() {
  return *own_surroundings;
}

}  // namespace coursekit
