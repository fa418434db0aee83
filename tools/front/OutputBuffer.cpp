#include "tools/front/OutputBuffer.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"

#include <fcntl.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace slto {
namespace {

class ReservedBuffer final : public FileOutputBuffer {
public:
  ReservedBuffer(StringRef path, fs::TempFile file, memmgr::MappedPages &pages)
      : FileOutputBuffer(path), file(std::move(file)), pages(pages) {}
  ~ReservedBuffer() override {
    discard();
    unmap();
  }

  std::error_code reserve(size_t size) const {
    if (sys::RetryAfterSignal(-1, ::fallocate, file.FD, 0, 0, static_cast<off_t>(size)) == 0)
      return {};
    const bool isUnsupported = errno == EOPNOTSUPP || errno == ENOSYS;
    return isUnsupported ? fs::resize_file(file.FD, size) : errnoAsErrorCode();
  }

  bool map(size_t size) {
    std::error_code problem;
    region = fs::mapped_file_region(file.FD, fs::mapped_file_region::readwrite, size, 0, problem);
    if (!problem)
      pages.add({region.data(), region.size()});
    return !problem;
  }

  uint8_t *getBufferStart() const override { return reinterpret_cast<uint8_t *>(region.data()); }
  uint8_t *getBufferEnd() const override { return getBufferStart() + region.size(); }
  size_t getBufferSize() const override { return region.size(); }

  Error commit() override {
    unmap();
    return file.keep(FinalPath);
  }

  /// The mapping stays, because other threads may still be writing to it.
  void discard() override { consumeError(file.discard()); }

private:
  void unmap() {
    if (region)
      pages.remove({region.data(), region.size()});
    region.unmap();
  }

  fs::TempFile file;
  fs::mapped_file_region region;
  memmgr::MappedPages &pages;
};

} // namespace

Expected<std::unique_ptr<FileOutputBuffer>>
reserveOutput(StringRef path, size_t size, unsigned flags, memmgr::MappedPages &pages) {
  if (size == 0 || path == "-" || (fs::exists(path) && !fs::is_regular_file(path)))
    return nullptr;
  unsigned mode = fs::all_read | fs::all_write;
  if (flags & FileOutputBuffer::F_executable)
    mode |= fs::all_exe;
  Expected<fs::TempFile> file = fs::TempFile::create(path + ".tmp%%%%%%%", mode);
  if (!file)
    return file.takeError();
  auto buffer = std::make_unique<ReservedBuffer>(path, std::move(*file), pages);
  if (const std::error_code problem = buffer->reserve(size))
    return errorCodeToError(problem);
  if (!buffer->map(size))
    return nullptr;
  return buffer;
}

} // namespace slto
