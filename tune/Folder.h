// The folder where a search keeps its link, its cache and what it has measured. It outlasts an
// interrupt, so that the search can be resumed.

#ifndef SLTO_TUNE_FOLDER_H
#define SLTO_TUNE_FOLDER_H

#include "annotate/Codec.h"
#include "lto/OutputFile.h"
#include "tune/Files.h"

#include "llvm/Support/MemoryBuffer.h"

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

  /// Anything that is damaged is simply measured again.
  template <class T> std::optional<T> recall(const Digest &key) const {
    const auto file = llvm::MemoryBuffer::getFile(path("journal/" + toHex(key)));
    return file ? Decoder((*file)->getBuffer()).template readAll<T>() : std::nullopt;
  }
  llvm::Error remember(const Digest &key, const auto &value) const {
    return replaceFile(path("journal/" + toHex(key)),
                       [&](llvm::raw_ostream &out) { out << Encoder().add(value).bytes; });
  }

private:
  std::string root;
  Lock lock;
};

} // namespace slto::tune

#endif
