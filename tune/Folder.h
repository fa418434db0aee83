// The folder where a search keeps its link, its cache and what it has measured. It outlasts an
// interrupt, so that the search can be resumed.

#ifndef SLTO_TUNE_FOLDER_H
#define SLTO_TUNE_FOLDER_H

#include "codec/Codec.h"
#include "tune/Files.h"
#include "tune/Lock.h"

namespace slto::tune {

class Folder {
public:
  ~Folder();

  /// Makes or reopens the one beside `output`. Only one process may have it.
  llvm::Error open(llvm::StringRef output);
  /// For a search that is over.
  void discard();

  std::string path(const llvm::Twine &name) const { return (root + "/" + name).str(); }
  /// Makes an empty folder in this one.
  llvm::Expected<std::string> renew(llvm::StringRef name) const;

  /// What the journal has under `key`. If it has nothing, or something damaged, it is given the
  /// result of `measure`.
  template <class T>
  llvm::Expected<T> recallOr(const Digest &key,
                             llvm::function_ref<llvm::Expected<T>()> measure) const {
    const std::string entry = path("journal/" + toHex(key));
    if (std::optional<T> known = Decoder(contentsOf(entry)).readAll<T>())
      return std::move(*known);
    llvm::Expected<T> value = measure();
    if (value)
      if (llvm::Error error = saveText(entry, Encoder().add(*value).bytes))
        return error;
    return value;
  }

private:
  std::string root;
  Lock lock;
};

} // namespace slto::tune

#endif
