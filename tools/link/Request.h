// What slto-link's command line asks for.

#ifndef SLTO_TOOLS_LINK_REQUEST_H
#define SLTO_TOOLS_LINK_REQUEST_H

#include "lto/base/Options.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace slto::link {

enum class OutputKind : uint8_t { Executable, SharedLibrary, Relocatable };

struct Request {
  /// The inputs and options for clang's driver, without the output.
  std::vector<std::string> words;
  /// The files that the command line names as inputs.
  std::vector<std::string> inputs;
  /// The scripts and the response, keep and tuning files that it names.
  std::vector<std::string> lists;
  /// Which of the words name a .bc file, a .ll file or a pipe.
  std::vector<size_t> irInputs;
  std::string output = "a.out";
  OutputKind kind = OutputKind::Executable;
  /// From --target, or empty.
  std::string triple;
  std::vector<std::string> keptSymbols;
  std::string irFolder, assemblyFolder;
  /// What the words tell slto.
  Options options;
  bool usesSystemLibraries = true;
  bool hasVersionScript = false;
};

llvm::Expected<Request> parseRequest(llvm::ArrayRef<const char *> words);

bool isPipe(llvm::StringRef path);

/// Fails if writing to `path` would destroy one of the inputs.
llvm::Error checkIsNoInput(const Request &request, llvm::StringRef path);

void printHelp(llvm::raw_ostream &out);

} // namespace slto::link

#endif
