// The folder of --thinlto-cache-dir. LLVM's code reads the entries and prunes them. Each has a
// checksum, so that whatever else a file may hold is a miss.

#ifndef SLTO_LTO_CACHE_CACHE_H
#define SLTO_LTO_CACHE_CACHE_H

#include "codec/Codec.h"
#include "lto/base/Link.h"

#include <mutex>

namespace slto {

class Cache {
public:
  explicit Cache(const Settings &settings);

  bool isOn() const { return !settings.cacheFolder.empty(); }
  /// Of the -mllvm options, which can shape any result. Every key has the build added to it.
  const Digest &flags() const { return flagsDigest; }

  struct Entry {
    std::unique_ptr<llvm::MemoryBuffer> file;
    /// `data` starts the file, so it is aligned and can be used where it lies.
    llvm::StringRef data, notes;
  };

  std::optional<Entry> find(const Digest &key) const;
  /// Replaces any entry with this key. The first failure is a warning, and others are silent.
  void store(const Digest &key, llvm::StringRef data, llvm::StringRef notes = {}) const;
  /// As store(), for what saves no time.
  void storeIfPossible(const Digest &key, llvm::StringRef data) const;

  template <class Value>
  std::optional<Value> load(const Digest &key, llvm::StringRef names = {}) const {
    const std::optional<Entry> entry = find(key);
    return entry ? Decoder(entry->data, names).readAll<Value>() : std::nullopt;
  }
  template <class Value>
  void save(const Digest &key, const Value &value, llvm::StringRef names = {}) const {
    if (isOn())
      store(key, Encoder(names).add(value).bytes);
  }

private:
  std::string nameOf(const Digest &key) const;
  llvm::Error write(const std::string &name, llvm::StringRef data, llvm::StringRef notes) const;

  const Settings &settings;
  Digest build{}, flagsDigest{};
  mutable std::once_flag warned;
};

} // namespace slto

#endif
