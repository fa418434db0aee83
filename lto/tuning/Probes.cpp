#include "lto/tuning/Probes.h"

#include "lto/tuning/Treatment.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

#include <ctime>

using namespace llvm;

namespace slto {
namespace {

constexpr StringLiteral countPrefix = "slto.count";

/// Makes a Count, and gives the address of its value.
Constant *createCount(Module &module, uint64_t id) {
  IRBuilder<> builder(module.getContext());
  Constant *start = ConstantStruct::getAnon({builder.getInt64(id), builder.getInt64(0)});
  auto *count = new GlobalVariable(module, start->getType(), /*isConstant=*/false,
                                   GlobalValue::InternalLinkage, start, countPrefix);
  count->setAlignment(Align(sizeof(Count)));
  // No pass may drop a count for being only written.
  appendToCompilerUsed(module, count);
  return cast<Constant>(builder.CreateStructGEP(start->getType(), count, 1));
}

Function *createHelper(Module &module, StringRef name, Type *result) {
  Function *function = Function::Create(FunctionType::get(result, /*isVarArg=*/false),
                                        GlobalValue::InternalLinkage, name, module);
  function->setDoesNotThrow();
  BasicBlock::Create(module.getContext(), "", function);
  return function;
}

Value *callLibrary(IRBuilder<> &builder, StringRef name, Type *result,
                   ArrayRef<Value *> arguments) {
  const auto types = map_to_vector(arguments, [](const Value *each) { return each->getType(); });
  return builder.CreateCall(builder.GetInsertBlock()->getModule()->getOrInsertFunction(
                                name, FunctionType::get(result, types, /*isVarArg=*/false)),
                            arguments);
}

/// A function that gives the monotonic clock in nanoseconds.
Function *clockOf(Module &module) {
  constexpr StringLiteral name = "slto.clock";
  if (Function *known = module.getFunction(name))
    return known;
  Type *wide = Type::getInt64Ty(module.getContext());
  Function *clock = createHelper(module, name, wide);
  // It should change as little as can be in how its caller is optimized.
  clock->setOnlyAccessesInaccessibleMemory();
  clock->setWillReturn();
  IRBuilder<> builder(&clock->front());
  Type *word = builder.getIntPtrTy(module.getDataLayout());
  Value *time = builder.CreateAlloca(ArrayType::get(word, 2));
  callLibrary(builder, "clock_gettime", builder.getInt32Ty(),
              {builder.getInt32(CLOCK_MONOTONIC), time});
  const auto field = [&](unsigned index) {
    return builder.CreateZExt(
        builder.CreateLoad(word, builder.CreateConstGEP1_32(word, time, index)), wide);
  };
  Value *seconds = builder.CreateMul(field(0), builder.getInt64(1'000'000'000));
  builder.CreateRet(builder.CreateAdd(seconds, field(1)));
  return clock;
}

/// Threads may lose each other's additions, which hardly changes what is hot.
void countWork(Function &function, uint64_t id) {
  Constant *count = createCount(*function.getParent(), id);
  for (BasicBlock &block : function) {
    IRBuilder<> builder(&block, block.getFirstInsertionPt());
    Value *before = builder.CreateLoad(builder.getInt64Ty(), count);
    builder.CreateStore(builder.CreateAdd(before, builder.getInt64(block.size() - 1)), count);
  }
}

void writeCountsAtExit(Module &module, StringRef path) {
  SmallVector<GlobalVariable *> counts;
  for (GlobalVariable &variable : module.globals())
    if (variable.getName().starts_with(countPrefix))
      counts.push_back(&variable);
  LLVMContext &context = module.getContext();
  Function *writer = createHelper(module, "slto.write", Type::getVoidTy(context));
  BasicBlock *opened = BasicBlock::Create(context, "", writer);
  BasicBlock *done = BasicBlock::Create(context, "", writer);
  IRBuilder<> builder(&writer->front());
  Value *file = callLibrary(builder, "fopen", builder.getPtrTy(),
                            {builder.CreateGlobalString(path), builder.CreateGlobalString("a")});
  builder.CreateCondBr(builder.CreateIsNull(file), done, opened);

  builder.SetInsertPoint(opened);
  Type *size = builder.getIntPtrTy(module.getDataLayout());
  for (GlobalVariable *count : counts)
    callLibrary(builder, "fwrite", size,
                {count, ConstantInt::get(size, sizeof(Count)), ConstantInt::get(size, 1), file});
  callLibrary(builder, "fclose", builder.getInt32Ty(), file);
  builder.CreateBr(done);
  builder.SetInsertPoint(done);
  builder.CreateRetVoid();
  appendToGlobalDtors(module, writer, /*Priority=*/0);
}

/// The last passes of code generation take one function at a time, and this one comes after them.
class Stopwatch : public FunctionPass {
public:
  explicit Stopwatch(Findings &findings) : FunctionPass(identity) {
    for (FunctionFinding &function : findings.functions)
      times[function.symbol] = &function.compileSeconds;
  }

  void getAnalysisUsage(AnalysisUsage &usage) const override { usage.setPreservesAll(); }

  bool runOnFunction(Function &function) override {
    const double before = std::exchange(lap, cpuSeconds());
    if (double *time = times.lookup(function.getName()))
      *time += lap - before;
    return false;
  }

private:
  static inline char identity = 0;
  StringMap<double *> times;
  double lap = cpuSeconds();
};

} // namespace

void timeLoop(Loop &loop, uint64_t id) {
  if (!loop.getLoopPreheader() || !loop.hasDedicatedExits())
    return;
  Function &function = *loop.getHeader()->getParent();
  function.removeFnAttr(Attribute::Memory);
  Function *clock = clockOf(*function.getParent());
  Constant *count = createCount(*function.getParent(), id);
  IRBuilder<> builder(loop.getLoopPreheader()->getTerminator());
  Value *start = builder.CreateCall(clock);
  SmallVector<BasicBlock *> exits;
  loop.getUniqueExitBlocks(exits);
  for (BasicBlock *exit : exits) {
    builder.SetInsertPoint(exit->getFirstInsertionPt());
    builder.CreateAtomicRMW(AtomicRMWInst::Add, count,
                            builder.CreateSub(builder.CreateCall(clock), start), MaybeAlign(),
                            AtomicOrdering::Monotonic);
  }
}

void finishProbes(Module &module) {
  std::string path;
  for (Function &function : module) {
    const std::optional<Treatment> treatment = treatmentOf(function);
    if (!treatment || function.isDeclaration() || function.hasFnAttribute(Attribute::Naked))
      continue;
    if (treatment->probe == Probe::Work)
      countWork(function, treatment->id);
    if (treatment->probe == Probe::Work || treatment->probe == Probe::Nests)
      path = treatment->countsFile;
  }
  if (!path.empty())
    writeCountsAtExit(module, path);
}

double cpuSeconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + (static_cast<double>(now.tv_nsec) / 1e9);
}

void timeCodeGeneration(Module &module, legacy::PassManager &passes, Findings &findings) {
  if (none_of(findings.functions, [](const auto &each) { return each.compileSeconds > 0; }))
    return;
  // This one takes the first lap, which has all that is done to the module as a whole.
  Function *first = createHelper(module, "slto.first", Type::getVoidTy(module.getContext()));
  IRBuilder<>(&first->front()).CreateRetVoid();
  first->removeFromParent();
  module.getFunctionList().push_front(first);
  passes.add(new Stopwatch(findings));
}

} // namespace slto
