// Telling which symbol a global of a job's module stands for.

#ifndef SLTO_LTO_JOB_SYMBOLNAMES_H
#define SLTO_LTO_JOB_SYMBOLNAMES_H

#include "lto/program/Program.h"

#include "llvm/ADT/StringMap.h"

namespace slto {

class SymbolNames {
public:
  explicit SymbolNames(const Program &program) : program(program) {}

  /// Program::uniqueName(), remembered for find().
  std::string nameFor(SymbolId id) {
    std::string name = program.uniqueName(id);
    if (program.symbols[id].local)
      locals[name] = id;
    return name;
  }

  /// noSymbol for LLVM's own globals.
  SymbolId find(const llvm::GlobalValue &global) const {
    const auto local = locals.find(global.getName());
    return local != locals.end() ? local->second : program.find(global.getName());
  }

private:
  const Program &program;
  llvm::StringMap<SymbolId> locals;
};

} // namespace slto

#endif
