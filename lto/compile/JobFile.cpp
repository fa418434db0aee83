#include "lto/compile/JobFile.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {

std::string writeBitcode(const Module &module) {
  const TimeTraceScope timer("Write bitcode");
  SmallVector<char, 0> bytes;
  BitcodeWriter writer(bytes);
  writer.writeModule(module);
  writer.writeStrtab();
  return {bytes.begin(), bytes.end()};
}

void dropSourceOffsets(Module &module) {
  const unsigned kind = module.getMDKindID("srcloc");
  for (Function &function : module)
    for (Instruction &instruction : instructions(function))
      if (isa<CallBase>(instruction))
        instruction.setMetadata(kind, nullptr);
}

void dropTypeNames(Module &module) {
  for (StructType *type : module.getIdentifiedStructTypes())
    type->setName("");
}

bool includesFiles(const Module &module) {
  const auto includes = [](StringRef text) {
    // A macro may put the directive together from parts.
    constexpr StringLiteral signs[] = {"incbin", ".inc", ".in\\", ".i\\", ".\\"};
    return any_of(signs, [&](StringRef sign) { return text.contains_insensitive(sign); });
  };
  return includes(module.getModuleInlineAsm()) || any_of(module, [&](const Function &function) {
           return any_of(instructions(function), [&](const Instruction &instruction) {
             const auto *call = dyn_cast<CallBase>(&instruction);
             return call && call->isInlineAsm() &&
                    includes(cast<InlineAsm>(call->getCalledOperand())->getAsmString());
           });
         });
}

} // namespace slto
