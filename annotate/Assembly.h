// What a module's assembly text means for splitting the module.

#ifndef SLTO_ANNOTATE_ASSEMBLY_H
#define SLTO_ANNOTATE_ASSEMBLY_H

#include "annotate/Annotation.h"

#include "llvm/ADT/StringSet.h"

namespace slto::annotate {

class AssemblyScanner {
public:
  void addFileScope(llvm::StringRef text);
  void addInline(llvm::StringRef text);
  Assembly finish(const llvm::Module &module) const;

private:
  llvm::StringSet<> words;
  /// Old names of statics that the compiler promoted, kept in case asm uses them.
  llvm::StringSet<> conditionalNames;
  std::vector<std::pair<std::string, std::string>> versions;
  bool changesAssemblerState = false;
};

} // namespace slto::annotate

#endif
