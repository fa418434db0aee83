#include "memmgr/Usage.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"

#include <fcntl.h>
#include <unistd.h>

/// jemalloc's. Sanitizers bring another allocator.
extern "C" [[gnu::weak]] int mallctl(const char *name, void *old, size_t *oldSize, void *value,
                                     size_t size);

using namespace llvm;

namespace slto::memmgr {

Resident resident() {
  // Kept open, as this is asked often. It starts with three numbers of pages.
  static const int descriptor = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  std::array<char, 128> buffer{};
  SmallVector<StringRef, 8> fields;
  StringRef(buffer.data(), std::max<ssize_t>(0, pread(descriptor, buffer.data(), buffer.size(), 0)))
      .split(fields, ' ');
  Resident pages;
  if (fields.size() < 3 || !to_integer(fields[1], pages.total) ||
      !to_integer(fields[2], pages.files))
    return {};
  const uint64_t page = sys::Process::getPageSizeEstimate();
  return {pages.total * page, pages.files * page};
}

uint64_t peakResidentBytes() {
  // getrusage() would count the process that started this one.
  const auto status = MemoryBuffer::getFileAsStream("/proc/self/status");
  uint64_t kibibytes = 0;
  if (status)
    (*status)->getBuffer().split("VmHWM:").second.ltrim().consumeInteger(10, kibibytes);
  return kibibytes * 1024;
}

void returnFreedMemory() {
  if (!mallctl)
    return;
  mallctl("thread.tcache.flush", nullptr, nullptr, nullptr, 0);
  // This number stands for all arenas.
  mallctl("arena.4096.purge", nullptr, nullptr, nullptr, 0);
}

uint64_t takeThreadPeak() {
  uint64_t peak = 0;
  size_t size = sizeof(peak);
  if (mallctl) {
    mallctl("thread.peak.read", &peak, &size, nullptr, 0);
    mallctl("thread.peak.reset", nullptr, nullptr, nullptr, 0);
  }
  return peak;
}

} // namespace slto::memmgr
