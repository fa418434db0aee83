// What the linker hands to slto.

#ifndef SLTO_LTO_BASE_LINK_H
#define SLTO_LTO_BASE_LINK_H

#include "lto/base/Options.h"
#include "lto/base/Progress.h"
#include "memmgr/Budget.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/LTO/Config.h"

namespace slto {

struct Record;

/// The linker's verdict on one entry of a file's symbol table.
struct Resolution {
  llvm::StringRef name;
  /// The linker chose this file's definition.
  bool prevailing = false;
  /// The entry comes from file-scope asm, not from the IR.
  bool inAssembly = false;
  bool undefined = false;
  /// It is `used`, or code generation may call it.
  bool used = false;
  /// Native code, a script or the dynamic symbol table may refer to it.
  bool visibleOutside = false;
  bool exportDynamic = false;
  /// No other definition can take its place at run time.
  bool final = false;
  /// --wrap, --defsym or a script will point the name elsewhere.
  bool redefined = false;
};

struct Input {
  llvm::MemoryBufferRef buffer;
  std::vector<Resolution> resolutions;
  /// A linker script picks sections by this file's name, so it must stay an object of its own.
  bool selectedByScript = false;
};

/// A finished object, in memory or in a mapped file.
struct Object {
  /// What lld is to name it after.
  std::string name;
  llvm::StringRef bytes;
  std::shared_ptr<const llvm::MemoryBuffer> storage;
};

/// --thinlto-distributor and its companions.
struct Distribution {
  /// Empty if there is none.
  std::string distributor;
  std::vector<std::string> arguments;
  /// The words before a job's own, which lead to `slto job`.
  std::vector<std::string> command;
};

/// The options of one link, lld's and slto's.
struct Settings {
  Options options;
  llvm::lto::Config config;
  std::string outputFile;
  /// Every option that lld gave to LLVM. `config` lacks those from --plugin-opt.
  std::vector<std::string> llvmFlags;
  /// Empty for no cache.
  std::string cacheFolder;
  /// Taken out of `config`, where each job would overwrite it.
  std::string remarksFile;
  bool wantsRemarks = false;
  /// Jobs are to tell what they inlined, and which strategies they chose.
  bool wantsOutcomes = false;
  Distribution distribution;
  unsigned threads = 1;
  /// Like `threads`, it decides when things happen and never what comes of them.
  std::unique_ptr<memmgr::Budget> budget;
  std::unique_ptr<Progress> progress = std::make_unique<Progress>();
  /// A guess at what lld has yet to allocate for inputs that are not bitcode.
  uint64_t memoryForNativeInputs = 0;
  bool relocatable = false;
  /// --lto=full or --lto=thin.
  bool requiresUnifiedBitcode = false;
  /// --lto-emit-llvm: the result is one module.
  bool emitsBitcode = false;
  /// --save-temps.
  bool savesTemps = false;
  /// --icf=safe or --icf=all: the user accepts that a backtrace may name a function's twin.
  bool foldsDespiteDebugInfo = false;
  /// Shows a line to the user.
  std::function<void(const llvm::Twine &)> message;
  /// If set, it is given the record of the link.
  std::function<llvm::Error(const Record &)> observer;
};

} // namespace slto

#endif
