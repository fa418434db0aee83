// The whole program as flat tables: every module's annotation, with symbols resolved.

#ifndef SLTO_LTO_PROGRAM_PROGRAM_H
#define SLTO_LTO_PROGRAM_PROGRAM_H

#include "annotate/Assembly.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/CachedHashString.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Bitcode/BitcodeReader.h"

namespace slto {

using SymbolId = uint32_t;
using UnitId = uint32_t;
constexpr SymbolId noSymbol = ~SymbolId{0};
constexpr UnitId noUnit = ~UnitId{0};

/// A bit for each SymbolId.
using SymbolSet = llvm::BitVector;

/// One bitcode module. A file has one, or two if it is a split LTO unit.
struct Unit {
  llvm::BitcodeModule bitcode;
  annotate::ModuleAnnotation annotation;
  annotate::Assembly assembly = {};
  /// Of the bitcode, if there is a cache.
  Digest digest = {};
  /// By GlobalIndex.
  std::vector<SymbolId> symbols = {};
  /// For each shadow, the global whose definition it keeps: see Shadows.h.
  std::vector<annotate::GlobalIndex> shadowed = {};
  /// What its file-scope asm defines, but the linker took from elsewhere.
  std::vector<llvm::StringRef> discardedAsmSymbols = {};
  /// The N of the ".llvm.N" that makes its locals' names unique.
  uint64_t suffix = 0;
  /// Units of one dialect have the same target, module flags and shape, and may share a job.
  uint32_t dialect = 0;
  bool selectedByScript = false;

  llvm::StringRef name() const { return bitcode.getModuleIdentifier(); }
  /// The part of the bitcode that any reader parses or indexes: types, globals and metadata.
  uint64_t headerBytes() const { return bitcode.getBuffer().size() - annotation.bodyBytes; }
  /// It becomes one object, which defines nothing from other units.
  bool standsAlone() const { return selectedByScript || assembly.bindsFile; }
};

struct Symbol {
  /// As the IR spells it.
  llvm::StringRef name;
  /// Where its definition is, if slto has one to use.
  UnitId unit = noUnit;
  annotate::GlobalIndex index = annotate::noGlobal;
  /// What references to it really mean: itself, an alias's target, or an identical function.
  SymbolId forward = noSymbol;
  /// The next definition in the ring of its comdat, if the comdat has more than one.
  SymbolId comdatPeer = noSymbol;

  // What all files' declarations agree on.
  llvm::GlobalValue::VisibilityTypes visibility = llvm::GlobalValue::DefaultVisibility;
  llvm::GlobalValue::UnnamedAddr unnamedAddr = llvm::GlobalValue::UnnamedAddr::Global;
  uint8_t alignmentLog2 = UINT8_MAX;
  bool constant : 1 = true;

  bool local : 1 = false;
  /// slto emits the definition. Otherwise a definition is only a copy of a native one.
  bool owned : 1 = false;
  /// Something that annotations do not describe may use it, so it must stay as it is.
  bool retained : 1 = false;
  /// Native code, a script or the dynamic symbol table may refer to it.
  bool visibleToLinker : 1 = false;
  bool exportDynamic : 1 = false;
  bool dsoLocal : 1 = false;
  bool redefined : 1 = false;
  /// Another definition, which does something else, may take its place.
  bool replaceable : 1 = false;
  /// The definition is the very one that the finished program uses.
  bool exact : 1 = false;
  /// The optimizer takes a call of this name for a call of the C library's function.
  bool libraryFunction : 1 = false;
  /// Some file gives it a type for control-flow integrity, which goes with its name.
  bool typed : 1 = false;
  bool namedByAsm : 1 = false;
  /// Its name means this symbol only in some objects, so a reference cannot be copied to another.
  bool confined : 1 = false;
  /// It stands in for identical functions whose hints to the optimizer differ from its own.
  bool losesAliasHints : 1 = false, losesSizeHints : 1 = false;
};

struct Program {
  std::vector<Unit> units;
  std::vector<Symbol> symbols;
  /// Symbols that are not local, by the linker's name for them.
  llvm::DenseMap<llvm::CachedHashStringRef, SymbolId> globalsByName;
  /// For each dialect, the dialects whose code may be inlined into it.
  std::vector<llvm::BitVector> inlinableDialects;

  bool hasDefinition(SymbolId id) const { return symbols[id].unit != noUnit; }
  /// Whether the global at `index` of `unit` is the definition that slto uses for its symbol.
  bool isDefinition(UnitId unit, annotate::GlobalIndex index) const {
    const Symbol &symbol = symbols[units[unit].symbols[index]];
    return symbol.unit == unit && symbol.index == index;
  }
  const Unit &unitOf(SymbolId id) const { return units[symbols[id].unit]; }
  const annotate::Global &global(SymbolId id) const {
    return unitOf(id).annotation.globals[symbols[id].index];
  }
  const annotate::Definition &definition(SymbolId id) const { return *global(id).definition; }
  bool isFunction(SymbolId id) const {
    return hasDefinition(id) && global(id).kind == annotate::Kind::Function;
  }
  bool isVariable(SymbolId id) const {
    return hasDefinition(id) && global(id).kind == annotate::Kind::Variable;
  }

  /// What the definition of `user` means by the global at `index` of its unit.
  SymbolId target(SymbolId user, annotate::GlobalIndex index) const {
    return follow(unitOf(user).symbols[index]);
  }

  /// The end of the chain of `forward`: an alias's target may have been folded.
  SymbolId follow(SymbolId id) const { return symbols[symbols[id].forward].forward; }

  /// The symbol with this IR name that is not local, or noSymbol.
  SymbolId find(llvm::StringRef name) const {
    return globalsByName.lookup_or(
        llvm::CachedHashStringRef(llvm::GlobalValue::dropLLVMManglingEscape(name)), noSymbol);
  }

  /// The name by which every job knows the symbol.
  std::string uniqueName(SymbolId id) const {
    const Symbol &symbol = symbols[id];
    if (!symbol.local || symbol.namedByAsm)
      return symbol.name.str();
    // The compiler numbers string literals, so adding one would rename all that follow.
    const annotate::Definition &body = definition(id);
    const std::string stem = body.knownByContent   ? ".const." + toHex(body.content->hash)
                             : symbol.name.empty() ? "anon." + std::to_string(symbol.index)
                                                   : symbol.name.str();
    return stem + ".llvm." + std::to_string(unitOf(id).suffix);
  }
};

} // namespace slto

#endif
