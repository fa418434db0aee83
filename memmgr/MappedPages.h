// A page of a mapped file stays resident once it has been touched. Giving it up loses nothing: the
// next touch finds it in the system's file cache.

#ifndef SLTO_MEMMGR_MAPPEDPAGES_H
#define SLTO_MEMMGR_MAPPEDPAGES_H

#include "llvm/ADT/AddressRanges.h"
#include "llvm/Support/MemoryBuffer.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace slto::memmgr {

class MappedPages {
public:
  /// Notes bytes that stay where they are until remove() or the end of the process, and that are
  /// never written unless their mapping is shared. Those that prove not to be a file's are ignored.
  void add(llvm::StringRef bytes);
  /// Adds the bytes, and sees to it that they stay.
  void keep(std::shared_ptr<const llvm::MemoryBuffer> file);
  void remove(llvm::StringRef bytes);

  void release();
  /// A thread releases them whenever this many more have become resident.
  uint64_t slack() const;
  uint64_t bytes() const { return totalBytes; }

private:
  void releaseLocked();
  bool hasGainedMoreThan(uint64_t bytes);
  void keepTrimming(const std::stop_token &stop);

  mutable std::mutex mutex;
  llvm::AddressRanges pages;
  /// Added, but not yet looked up among the process's mappings.
  std::vector<llvm::AddressRange> unchecked;
  std::atomic<uint64_t> totalBytes = 0;
  /// Of all files, since the last release.
  uint64_t leastResident = 0;
  std::vector<std::shared_ptr<const llvm::MemoryBuffer>> kept;
  std::jthread trimmer;
};

} // namespace slto::memmgr

#endif
