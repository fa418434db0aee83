#include "memmgr/MappedPages.h"

#include "memmgr/Size.h"
#include "memmgr/Usage.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"

#include <sys/mman.h>

using namespace llvm;

namespace slto::memmgr {
namespace {

/// The pages that the bytes touch.
AddressRange pagesOf(StringRef bytes) {
  const uint64_t page = sys::Process::getPageSizeEstimate(),
                 start = reinterpret_cast<uintptr_t>(bytes.data());
  return {alignDown(start, page), alignTo(start + bytes.size(), page)};
}

/// The mappings whose pages their file has too. LLVM reads small files into the heap instead, and
/// releasing those would zero them.
AddressRanges findFileMappings() {
  AddressRanges mappings;
  const auto table = MemoryBuffer::getFileAsStream("/proc/self/maps");
  for (const StringRef line : split(table ? (*table)->getBuffer() : "", '\n')) {
    // START-END PERMISSIONS OFFSET DEVICE INODE PATH
    SmallVector<StringRef, 6> fields;
    line.split(fields, ' ', 5);
    uint64_t start = 0, end = 0;
    if (fields.size() >= 5 && (fields[1] == "r--p" || fields[1].ends_with("s")) &&
        fields[4] != "0" && to_integer(fields[0].split('-').first, start, 16) &&
        to_integer(fields[0].split('-').second, end, 16))
      mappings.insert({start, end});
  }
  return mappings;
}

} // namespace

void MappedPages::add(StringRef bytes) {
  const std::scoped_lock lock(mutex);
  if (!bytes.empty())
    unchecked.push_back(pagesOf(bytes));
  totalBytes += bytes.size();
  if (totalBytes > slack() && !trimmer.joinable())
    trimmer = std::jthread([this](const std::stop_token &stop) { keepTrimming(stop); });
}

void MappedPages::keep(std::shared_ptr<const MemoryBuffer> file) {
  add(file->getBuffer());
  const std::scoped_lock lock(mutex);
  kept.push_back(std::move(file));
}

void MappedPages::remove(StringRef bytes) {
  const std::scoped_lock lock(mutex);
  const AddressRange gone = pagesOf(bytes);
  erase(unchecked, gone);
  AddressRanges left;
  for (const AddressRange &range : pages) {
    left.insert({range.start(), std::clamp(gone.start(), range.start(), range.end())});
    left.insert({std::clamp(gone.end(), range.start(), range.end()), range.end()});
  }
  pages = std::move(left);
}

void MappedPages::releaseLocked() {
  if (!unchecked.empty()) {
    const AddressRanges mappings = findFileMappings();
    for (const AddressRange &range : std::exchange(unchecked, {}))
      if (mappings.contains(range))
        pages.insert(range);
  }
  for (const AddressRange &range : pages)
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    madvise(reinterpret_cast<void *>(range.start()), range.size(), MADV_DONTNEED);
  leastResident = resident().files;
}

bool MappedPages::hasGainedMoreThan(uint64_t bytes) {
  const uint64_t now = resident().files;
  leastResident = std::min(leastResident, now);
  return now - leastResident > bytes;
}

void MappedPages::release() {
  const std::scoped_lock lock(mutex);
  // A release costs by the number of mappings, however few pages they have.
  if (totalBytes >= mebibyte && hasGainedMoreThan(slack() / 8))
    releaseLocked();
}

uint64_t MappedPages::slack() const {
  // A release costs by the number of mappings, so a large link has fewer of them.
  return std::max(8 * mebibyte, totalBytes / 64);
}

/// Any step may touch them, lld's too, so none is asked to report that.
void MappedPages::keepTrimming(const std::stop_token &stop) {
  while (!stop.stop_requested()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    const std::scoped_lock lock(mutex);
    if (hasGainedMoreThan(slack()))
      releaseLocked();
  }
}

} // namespace slto::memmgr
