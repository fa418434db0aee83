// Data at rest. A little stays in memory, and the rest goes to one file that has no name, so that
// nothing else can open it and it is gone however the process ends.

#ifndef SLTO_MEMMGR_STORE_H
#define SLTO_MEMMGR_STORE_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

#include <atomic>
#include <mutex>

namespace slto::memmgr {

class Store {
public:
  using Bytes = std::shared_ptr<const llvm::MemoryBuffer>;
  enum Kind : uint8_t { Bodies, Objects, Other, KindCount };

  struct Handle {
    /// Null if it was spilled.
    Bytes inMemory;
    Kind kind = Other;
    uint64_t offset = 0, size = 0, checksum = 0;
  };

  /// Spills into the first of `folders` that is on a disk and can be written to. If there is none,
  /// or it fills up, data stays in memory.
  explicit Store(std::vector<std::string> folders) : folders(std::move(folders)) {}
  ~Store();

  /// Spills into `place` and nowhere else. A failure to do so is an error, now or later.
  llvm::Error insistOn(llvm::StringRef place);

  /// How much may stay in memory from now on.
  void setAllowance(uint64_t bytes) { allowance = bytes; }

  llvm::Expected<Handle> put(std::unique_ptr<llvm::MemoryBuffer> data, Kind kind);
  /// What was spilled is checked, and mapped if it is large.
  llvm::Expected<Bytes> get(const Handle &handle);

  std::array<std::atomic<uint64_t>, KindCount> bytesWritten{}, bytesRead{};

private:
  std::error_code open(llvm::StringRef place);
  bool hasFile();

  std::vector<std::string> folders;
  std::string folder;
  bool isInsisted = false;
  std::once_flag opened;
  int descriptor = -1;
  std::atomic<uint64_t> allowance = 0, end = 0;
  /// Shared with the data that it counts, which may outlive the store.
  const std::shared_ptr<std::atomic<uint64_t>> held = std::make_shared<std::atomic<uint64_t>>();
};

} // namespace slto::memmgr

#endif
