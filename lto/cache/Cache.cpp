#include "lto/cache/Cache.h"

#include "codec/Build.h"
#include "codec/Seal.h"
#include "lto/cache/NamedFiles.h"

#include "llvm/Support/Caching.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <cstdio>

using namespace llvm;

namespace slto {
namespace {

SmallString<128> pathOf(StringRef folder, StringRef name) {
  SmallString<128> path(folder);
  sys::path::append(path, "llvmcache-" + name);
  return path;
}

/// Null if there is no such entry. Reading one marks it as used, for pruning.
std::unique_ptr<MemoryBuffer> readEntry(StringRef folder, StringRef name) {
  std::unique_ptr<MemoryBuffer> found;
  const auto keep = [&](unsigned, const Twine &, std::unique_ptr<MemoryBuffer> file) {
    found = std::move(file);
  };
  // Opening a pipe would wait for ever.
  if (sys::fs::is_regular_file(pathOf(folder, name)))
    if (auto cache = expectedToOptional(localCache("slto", "Thin", folder, keep)))
      consumeError((*cache)(0, name, "").takeError());
  return found;
}

} // namespace

Cache::Cache(const Settings &settings) : settings(settings) {
  if (isOn()) {
    build = digestLoadedCode();
    flagsDigest = digestOfValues(settings.llvmFlags, findNamedFiles(settings.llvmFlags));
  }
}

std::string Cache::nameOf(const Digest &key) const {
  return "slto-" + toHex(digestOfValues(build, key));
}

std::optional<Cache::Entry> Cache::find(const Digest &key) const {
  if (!isOn())
    return std::nullopt;
  const std::string name = nameOf(key);
  Entry entry{readEntry(settings.cacheFolder, name), {}, {}};
  const std::optional<Sealed> contents =
      entry.file ? unseal(entry.file->getBuffer(), name) : std::nullopt;
  if (!contents)
    return std::nullopt;
  entry.data = contents->data;
  entry.notes = contents->notes;
  return entry;
}

/// LLVM's writer goes through a temporary file, and each of those costs by the number before it.
/// None is needed, as an entry is a miss until its seal is written.
Error Cache::write(const std::string &name, StringRef data, StringRef notes) const {
  SmallString<128> path = pathOf(settings.cacheFolder, name);
  // Another link may have an old entry mapped, so it is never written over.
  if (std::remove(path.c_str()) != 0 && errno != ENOENT)
    return errorCodeToError(errnoAsErrorCode());
  int descriptor = -1;
  std::error_code problem = sys::fs::create_directories(settings.cacheFolder);
  if (!problem)
    problem = sys::fs::openFileForWrite(path, descriptor, sys::fs::CD_CreateNew, sys::fs::OF_None,
                                        sys::fs::owner_read | sys::fs::owner_write);
  // Another link may have been quicker.
  if (problem)
    return problem == std::errc::file_exists ? Error::success() : errorCodeToError(problem);

  raw_fd_ostream out(descriptor, /*shouldClose=*/true);
  writeSealed(out, name, {data, notes});
  out.close();
  problem = out.error();
  out.clear_error();
  if (problem)
    std::ignore = sys::fs::remove(path);
  return errorCodeToError(problem);
}

void Cache::storeIfPossible(const Digest &key, StringRef data) const {
  if (isOn())
    consumeError(write(nameOf(key), data, {}));
}

void Cache::store(const Digest &key, StringRef data, StringRef notes) const {
  if (!isOn())
    return;
  if (Error error = write(nameOf(key), data, notes)) {
    const std::string text = "slto: cannot write to the cache in " + settings.cacheFolder + ": " +
                             StringRef(toString(std::move(error))).rtrim().str();
    std::call_once(warned,
                   [&] { settings.config.DiagHandler(DiagnosticInfoGeneric(text, DS_Warning)); });
  }
}

} // namespace slto
