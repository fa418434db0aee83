// The user's link, captured once as a --reproduce archive and then replayed for each trial. So a
// command that also compiles, or a whole `make`, runs only once.

#ifndef SLTO_TUNE_RELINKER_H
#define SLTO_TUNE_RELINKER_H

#include "lto/tuning/Capture.h"
#include "lto/tuning/Survey.h"
#include "process/Children.h"
#include "tune/Folder.h"
#include "tune/Request.h"

namespace slto::tune {

using slto::captureVariable;

/// One way to link the program.
struct Variant {
  Tuning tuning;
  Probes probes = {};
  std::vector<std::string> flags = {};
};

struct Binary {
  /// Why there is none, if that is so.
  std::string problem;
  std::string path;
  Digest digest{};
  double cpuSeconds = 0;
  Survey survey;
};
SLTO_FIELDS(Binary, problem, path, digest, cpuSeconds, survey)

class Relinker {
public:
  Relinker(const Request &request, const Folder &folder, Children &children)
      : request(request), folder(folder), children(children) {}

  llvm::Error capture();

  /// Links them at the same time. Each binary lasts until `slot` is used again.
  llvm::Expected<std::vector<Binary>> link(llvm::ArrayRef<Variant> variants, llvm::StringRef slot);
  /// A failure of the link is an error here.
  llvm::Expected<Binary> require(const Variant &variant, llvm::StringRef slot);

  /// Where the workload expects the program.
  std::string output;
  /// The link's own --slto-tuning, if it has one and the file was there.
  std::string tuningFile;
  bool hasOpenMp = false;
  /// After this long, a link is taken to hang.
  std::optional<std::chrono::seconds> patience;

private:
  llvm::Expected<std::string> runCommand();
  llvm::Error unpack(llvm::StringRef archive);
  llvm::Expected<Launch> prepare(const Variant &variant, const std::string &home) const;

  const Request &request;
  const Folder &folder;
  Children &children;
  /// Where the archive's files are.
  std::string root;
};

} // namespace slto::tune

#endif
