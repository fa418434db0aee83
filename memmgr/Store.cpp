#include "memmgr/Store.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/vfs.h>
#include <unistd.h>

using namespace llvm;

namespace slto::memmgr {
namespace {

bool isOnDisk(const std::string &folder) {
  struct statfs system{};
  return statfs(folder.c_str(), &system) == 0 && system.f_type != TMPFS_MAGIC &&
         system.f_type != RAMFS_MAGIC;
}

std::error_code writeAt(int descriptor, StringRef bytes, uint64_t offset) {
  while (!bytes.empty()) {
    const ssize_t written = sys::RetryAfterSignal(-1, ::pwrite, descriptor, bytes.data(),
                                                  bytes.size(), static_cast<off_t>(offset));
    if (written < 0)
      return errnoAsErrorCode();
    bytes = bytes.drop_front(written);
    offset += written;
  }
  return {};
}

} // namespace

Store::~Store() {
  if (descriptor >= 0)
    close(descriptor);
}

std::error_code Store::open(StringRef place) {
  folder = place;
  descriptor = ::open(folder.c_str(), O_TMPFILE | O_RDWR | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor >= 0 || errno != EOPNOTSUPP)
    return descriptor >= 0 ? std::error_code() : errnoAsErrorCode();
  // On NFS, for one, a file has to have a name for a moment.
  std::string path = folder + "/slto-spill-XXXXXX";
  descriptor = mkostemp(path.data(), O_CLOEXEC);
  return descriptor >= 0 ? sys::fs::remove(path) : errnoAsErrorCode();
}

Error Store::insistOn(StringRef place) {
  isInsisted = true;
  folders.clear();
  std::error_code problem = sys::fs::create_directories(place);
  if (!problem)
    problem = open(place);
  return problem ? createStringError("cannot spill to " + place + ": " + problem.message())
                 : Error::success();
}

bool Store::hasFile() {
  std::call_once(opened, [&] {
    for (const std::string &place : folders)
      if (isOnDisk(place) && !open(place))
        return;
  });
  return descriptor >= 0;
}

Expected<Store::Handle> Store::put(std::unique_ptr<MemoryBuffer> data, Kind kind) {
  const uint64_t size = data->getBufferSize();
  if (*held + size > allowance && size > 0 && hasFile()) {
    // An object is used where it lies, and its tables are aligned.
    const Handle handle{nullptr, kind, end.fetch_add(alignTo(size, 16)), size,
                        xxh3_64bits(data->getBuffer())};
    const std::error_code problem = writeAt(descriptor, data->getBuffer(), handle.offset);
    if (!problem) {
      bytesWritten[kind] += size;
      return handle;
    }
    if (isInsisted)
      return createStringError("cannot spill to " + folder + ": " + problem.message());
  }
  *held += size;
  const auto free = [held = held, size](const MemoryBuffer *buffer) {
    *held -= size;
    delete buffer;
  };
  return Handle{Bytes(data.release(), free), kind, 0, size, 0};
}

Expected<Store::Bytes> Store::get(const Handle &handle) {
  if (handle.inMemory)
    return handle.inMemory;
  auto data = MemoryBuffer::getOpenFileSlice(descriptor, folder, handle.size,
                                             static_cast<int64_t>(handle.offset));
  if (!data || xxh3_64bits((*data)->getBuffer()) != handle.checksum)
    return createStringError("cannot read back what was spilled to " + folder + ": " +
                             (data ? "it is damaged" : data.getError().message()));
  bytesRead[handle.kind] += handle.size;
  return std::move(*data);
}

} // namespace slto::memmgr
