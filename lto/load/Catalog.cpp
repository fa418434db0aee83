#include "lto/load/Catalog.h"

using namespace llvm;

namespace slto {

SLTO_FIELDS(ConstantArgument, position, address, number)
SLTO_FIELDS(ArgumentFacts, constants, unneeded)
SLTO_FIELDS(ConstantResult, number, signature)
SLTO_FIELDS(Interface, name, forward, visibility, unnamedAddr, local, owned, retained, redefined,
            dsoLocal, live, required, replicated, hasOwner, hasComdatPeer, variableBytes,
            alignmentLog2, constant, losesAliasHints, losesSizeHints, isFast, effects, arguments,
            result)

Interface Catalog::interface(SymbolId id) const {
  const Program &program = analyses.program;
  const Symbol &symbol = program.symbols[id];
  const bool isPrivate = symbol.local && GlobalValue::isPrivateLinkage(program.global(id).linkage);
  // If no file looks at the address, and no one else can, then nothing does.
  const bool isAddressUnseen =
      symbol.unnamedAddr == GlobalValue::UnnamedAddr::Local && symbol.owned && !symbol.retained;
  std::optional<ConstantResult> result;
  if (analyses.constantResults[id])
    result = {*program.definition(id).number, program.definition(id).signature};
  return {.name = isPrivate ? "" : symbol.name,
          .forward = program.follow(id),
          .visibility = symbol.visibility,
          .unnamedAddr = isAddressUnseen ? GlobalValue::UnnamedAddr::Global : symbol.unnamedAddr,
          .local = symbol.local,
          .owned = symbol.owned,
          .retained = symbol.retained,
          .redefined = symbol.redefined,
          .dsoLocal = symbol.dsoLocal,
          .live = analyses.liveness.live[id],
          .required = symbol.owned || analyses.liveness.uses[id].required,
          .replicated = analyses.isReplicated(id),
          .hasOwner = plan.placements[id].owner != noJob,
          .hasComdatPeer = symbol.comdatPeer != noSymbol,
          .variableBytes =
              program.isVariable(id) ? std::optional(program.definition(id).bytes) : std::nullopt,
          .alignmentLog2 = symbol.alignmentLog2,
          .constant = (symbol.constant && !symbol.replaceable) || analyses.variables.readOnly[id],
          .losesAliasHints = symbol.losesAliasHints,
          .losesSizeHints = symbol.losesSizeHints,
          .isFast = analyses.fastFunctions[id],
          .effects = analyses.effects[id],
          .arguments = analyses.arguments.lookup(id),
          .result = result};
}

Digest Catalog::digestSymbol(SymbolId id) const {
  Encoder encoder;
  // Ids change from link to link, so what they stand for is written in their place.
  SmallVector<SymbolId, 4> reached{id};
  for (size_t next = 0; next < reached.size(); ++next) {
    const SymbolId current = reached[next];
    Interface verdict = interface(current);
    const auto replace = [&](SymbolId &link, SymbolId none) {
      if (link != none && next == 0)
        reached.push_back(link);
      link = link != none;
    };
    replace(verdict.forward, current);
    for (ConstantArgument &constant : verdict.arguments.constants)
      replace(constant.address, noSymbol);
    encoder.add(verdict, verdict.local ? uniqueName(current) : "");
  }
  return encoder.digest();
}

Digest Catalog::digestUnit(UnitId id, ArrayRef<Digest> symbols) const {
  // `digest` stands for the bitcode. With the choice of definitions, it settles the annotation.
  const auto &[bitcode, annotation, assembly, digest, ids, shadowed, discardedAsmSymbols, suffix,
               dialect, selectedByScript] = unit(id);
  Encoder encoder;
  encoder.add(shadowed, discardedAsmSymbols, suffix, unsharedTypes(id));
  for (const SymbolId symbol : ids)
    encoder.add(symbols[symbol], isHomeOf(id, symbol));
  return encoder.digest();
}

} // namespace slto
