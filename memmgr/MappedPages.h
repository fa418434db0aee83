// A page of a mapped file stays resident once it has been touched. Giving it up loses nothing: the
// next touch finds it in the system's file cache.

#ifndef SLTO_MEMMGR_MAPPEDPAGES_H
#define SLTO_MEMMGR_MAPPEDPAGES_H

#include "llvm/ADT/AddressRanges.h"
#include "llvm/ADT/StringRef.h"

#include <mutex>
#include <thread>

namespace slto::memmgr {

class MappedPages {
public:
  /// Notes bytes that stay where they are until remove() or the end of the process, and that are
  /// never written unless their mapping is shared. Those that prove not to be a file's are ignored.
  void add(llvm::StringRef bytes);
  void remove(llvm::StringRef bytes);

  void release();
  /// Releases them if slack() more of them have become resident since the last time.
  void trim();
  /// From now on, a thread calls trim() as often as needed. This is for code that cannot call it.
  void keepTrimming();
  uint64_t slack() const;

private:
  void releaseLocked();

  mutable std::mutex mutex;
  llvm::AddressRanges pages;
  /// Added, but not yet looked up among the process's mappings.
  std::vector<llvm::AddressRange> unchecked;
  uint64_t totalBytes = 0, residentWhenReleased = 0;
  std::jthread trimmer;
};

} // namespace slto::memmgr

#endif
