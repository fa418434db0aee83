#include "lto/cache/Cache.h"

#include "annotate/Build.h"
#include "annotate/Seal.h"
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

/// Sets `found` if there is such an entry, and otherwise returns the way to add it.
Expected<AddStreamFn> ask(StringRef folder, StringRef name, std::unique_ptr<MemoryBuffer> &found) {
  // Pruning removes stray temporary files only if they have ThinLTO's prefix.
  Expected<FileCache> cache =
      localCache("slto", "Thin", folder,
                 [&found](unsigned, const Twine &, std::unique_ptr<MemoryBuffer> file) {
                   found = std::move(file);
                 });
  if (!cache)
    return cache.takeError();
  return (*cache)(0, name, "");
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
  Entry entry;
  // Opening a pipe would wait for ever.
  if (sys::fs::is_regular_file(pathOf(settings.cacheFolder, name)))
    consumeError(ask(settings.cacheFolder, name, entry.file).takeError());
  const std::optional<Sealed> contents =
      entry.file ? unseal(entry.file->getBuffer(), name) : std::nullopt;
  if (!contents)
    return std::nullopt;
  entry.data = contents->data;
  entry.notes = contents->notes;
  return entry;
}

Error Cache::write(const std::string &name, StringRef data, StringRef notes) const {
  SmallString<128> path = pathOf(settings.cacheFolder, name);
  // LLVM does not offer to write what is there, however damaged.
  if (std::remove(path.c_str()) != 0 && errno != ENOENT)
    return errorCodeToError(errnoAsErrorCode());
  std::unique_ptr<MemoryBuffer> found;
  Expected<AddStreamFn> add = ask(settings.cacheFolder, name, found);
  // Another link may have been quicker.
  if (!add || found)
    return add.takeError();
  Expected<std::unique_ptr<CachedFileStream>> stream = (*add)(0, "");
  if (!stream)
    return stream.takeError();

  auto &out = static_cast<raw_fd_ostream &>(*(*stream)->OS);
  writeSealed(out, name, {data, notes});
  out.flush();
  const std::error_code problem = out.error();
  out.clear_error();
  // A stream cannot be abandoned.
  Error committed = (*stream)->commit();
  // Another link may prune the file while it is being written.
  if (!problem)
    return handleErrors(std::move(committed), [](std::unique_ptr<StringError> failure) {
      return failure->convertToErrorCode() == std::errc::no_such_file_or_directory
                 ? Error::success()
                 : Error(std::move(failure));
    });
  consumeError(std::move(committed));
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
