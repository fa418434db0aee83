#include "bench/generator/Copy.h"

#include "llvm/Analysis/ModuleSummaryAnalysis.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/xxhash.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace slto::generator {
namespace {

/// Smaller functions stay as they are, so that accessors still cost nothing once inlined.
constexpr unsigned smallestChangedFunction = 16;

uint32_t draw(uint64_t seed, const Twine &key) {
  return xxh3_64bits((Twine(seed) + " " + key).str());
}

/// Sends the calls of half the stateless functions to another copy. All copies shift by the same
/// distance, so each copy of the callee keeps a caller.
void crossLink(Function &callee, const Copy &copy, uint64_t seed) {
  const uint32_t choice = draw(seed, callee.getName());
  if (copy.wholeCopies < 2 || choice % 2)
    return;
  const size_t target = (copy.number + 1 + choice / 2 % (copy.wholeCopies - 1)) % copy.wholeCopies;
  FunctionCallee other =
      callee.getParent()->getOrInsertFunction(callee.getName().str() + copy.suffixOf(target),
                                              callee.getFunctionType(), callee.getAttributes());
  cast<Function>(other.getCallee())->setCallingConv(callee.getCallingConv());
  callee.replaceUsesWithIf(other.getCallee(), [](Use &use) {
    const auto *call = dyn_cast<CallBase>(use.getUser());
    return call && call->isCallee(&use);
  });
}

void rename(Module &module, const Copy &copy, uint64_t seed) {
  const std::string suffix = copy.suffixOf(copy.number);
  for (GlobalValue *value : to_vector(make_pointer_range(module.global_values()))) {
    const std::string name = value->getName().str();
    if (auto *object = dyn_cast<GlobalObject>(value); object && object->hasComdat()) {
      Comdat *comdat = module.getOrInsertComdat(object->getComdat()->getName().str() + suffix);
      comdat->setSelectionKind(object->getComdat()->getSelectionKind());
      object->setComdat(comdat);
    }
    if (!value->isDeclarationForLinker()) {
      if (!value->hasAppendingLinkage())
        value->setName(name + suffix);
      continue;
    }
    const auto found = copy.original->exports.find(name);
    if (found == copy.original->exports.end())
      continue; // A system library's.
    if (isa<Function>(value) && !found->second.isStateful && copy.isWhole())
      crossLink(*cast<Function>(value), copy, seed);
    value->setName(name + (found->second.piece < copy.pieceCount ? suffix : copy.suffixOf(0)));
  }
}

bool mayWriteVariables(const Function &function) {
  return isModSet(function.getMemoryEffects().getModRef(IRMemLocation::Other));
}

/// Adds `scaleTrace += key`. The driver defines and reads the variable.
void addToTrace(Function &function, uint32_t key) {
  IRBuilder<> builder(&*function.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  Value *trace = function.getParent()->getOrInsertGlobal("scaleTrace", builder.getInt32Ty());
  Value *old = builder.CreateLoad(builder.getInt32Ty(), trace);
  builder.CreateStore(builder.CreateAdd(old, builder.getInt32(key)), trace);
}

/// Passes one integer through an empty asm that holds `key`, which leaves a pure function pure.
void tagValue(Function &function, uint32_t key) {
  for (Instruction &instruction : instructions(function))
    for (Use &use : instruction.operands()) {
      Type *type = use->getType();
      if (!isa<BinaryOperator, ICmpInst>(instruction) || isa<Constant>(use) ||
          !(type->isIntegerTy(32) || type->isIntegerTy(64)))
        continue;
      IRBuilder<> builder(&instruction);
      auto *signature = FunctionType::get(type, {type, builder.getInt32Ty()}, false);
      CallInst *call = builder.CreateCall(InlineAsm::get(signature, "", "=r,0,i", false),
                                          {use.get(), builder.getInt32(key)});
      call->setDoesNotAccessMemory();
      call->setDoesNotThrow();
      call->addFnAttr(Attribute::WillReturn);
      use.set(call);
      return;
    }
}

/// The key depends only on the name, so the duplicates of an inline function stay alike.
void makeDistinct(Module &module, uint64_t seed) {
  for (Function &function : module) {
    if (function.isDeclarationForLinker() ||
        function.getInstructionCount() < smallestChangedFunction)
      continue;
    (mayWriteVariables(function) ? addToTrace : tagValue)(function, draw(seed, function.getName()));
  }
}

/// Nothing calls a partial copy, and its constructors would disturb the copy that completes it.
void keepWithoutRunning(Module &module) {
  SmallVector<GlobalValue *> kept;
  for (GlobalValue &value : module.global_values())
    if (!value.isDeclarationForLinker() && !value.isDiscardableIfUnused() &&
        !value.hasAppendingLinkage())
      kept.push_back(&value);
  if (GlobalVariable *constructors = module.getNamedGlobal("llvm.global_ctors"))
    constructors->eraseFromParent();
  appendToUsed(module, kept);
}

bool addStatement(Module &module, uint64_t seed) {
  for (Function &function : module)
    if (function.isStrongDefinitionForLinker() && mayWriteVariables(function)) {
      addToTrace(function, draw(seed, "edit"));
      return true;
    }
  return false;
}

} // namespace

bool writeFile(const Copy &copy, size_t piece, uint64_t seed, bool edit, StringRef path) {
  LLVMContext context;
  const auto module =
      check(parseBitcodeFile({copy.original->pieces[piece].bitcode, path}, context));
  // ThinLTO tells local symbols apart by this name.
  module->setSourceFileName(module->getSourceFileName() + copy.suffixOf(copy.number) + "." +
                            std::to_string(piece));
  rename(*module, copy, seed);
  makeDistinct(*module, seed);
  if (!copy.isWhole())
    keepWithoutRunning(*module);
  if (edit && !addStatement(*module, seed))
    return false;
  // The other copies differ from the first only in names and keys.
  if (copy.number == 0 && verifyModule(*module, &errs()))
    check(createStringError(path + " is not valid IR"));

  ProfileSummaryInfo profile(*module);
  const ModuleSummaryIndex summary = buildModuleSummaryIndex(*module, nullptr, &profile);
  std::error_code error;
  raw_fd_ostream stream(path, error);
  if (error)
    check(createFileError(path, error));
  WriteBitcodeToFile(*module, stream, /*ShouldPreserveUseListOrder=*/false, &summary,
                     /*GenerateHash=*/true);
  return true;
}

} // namespace slto::generator
