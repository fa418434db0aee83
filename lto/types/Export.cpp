// LLVM does devirtualization and CFI for ThinLTO in two halves. Its export passes run on one module
// that holds every vtable, guided by a summary of the type tests, and record their decisions in
// that summary. Its import passes then apply them to each other module. slto builds that module and
// that summary from annotations, so the same passes serve any kind of bitcode, split or not.

#include "lto/types/Export.h"

#include "annotate/Types.h"
#include "lto/compile/Config.h"
#include "lto/compile/PassRunner.h"
#include "lto/load/Load.h"
#include "lto/plan/Imports.h"
#include "lto/types/Summary.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Transforms/IPO/LowerTypeTests.h"
#include "llvm/Transforms/IPO/WholeProgramDevirt.h"

using namespace llvm;

namespace slto {
namespace {

/// Whether a virtual function is worth showing to virtual constant propagation.
bool mayBeConstant(const Program &program, SymbolId id) {
  constexpr uint32_t longest = 32;
  if (!program.isFunction(id) || program.symbols[id].replaceable)
    return false;
  const annotate::Definition &function = program.definition(id);
  return function.ignoresThis && function.references.empty() && !function.unique &&
         function.instructions <= longest;
}

/// A plan of one job, which owns the vtables and shares them with all the jobs to come.
Plan planTypeJob(const Analyses &analyses, const TypeUses &uses, TypeResolution &resolution) {
  const Program &program = analyses.program;
  Plan plan;
  plan.placements.resize(program.symbols.size());
  plan.unsharedTypes.resize(program.units.size());
  Job &job = plan.jobs.emplace_back();
  job.model = uses.firstUnit;

  SetVector<SymbolId> taken;
  for (const SymbolId id : analyses.liveness.definitions) {
    const annotate::Definition &definition = program.definition(id);
    const bool isAliasOfTaken =
        program.global(id).kind == annotate::Kind::Alias &&
        any_of(definition.references, [&](const annotate::Reference &reference) {
          return taken.contains(program.target(id, reference.target));
        });
    if (!isAliasOfTaken && !(program.isVariable(id) && program.global(id).types))
      continue;
    taken.insert(id);
    for (SymbolId peer = program.symbols[id].comdatPeer; peer != noSymbol && peer != id;
         peer = program.symbols[peer].comdatPeer)
      taken.insert(peer);
  }
  for (const SymbolId id : taken) {
    resolution.owned[id] = program.symbols[id].owned;
    if (program.symbols[id].owned)
      plan.placements[id] = {.owner = 0, .shared = true};
  }
  for (const SymbolId id : SmallVector<SymbolId>(taken.getArrayRef()))
    for (const annotate::Reference &reference : program.definition(id).references)
      if (const SymbolId target = program.target(id, reference.target);
          analyses.optimizable[target] && mayBeConstant(program, target))
        taken.insert(target);
  for (const SymbolId id : taken)
    job.sources[program.symbols[id].unit].symbols.push_back(id);

  for (const CfiFunction &function : uses.functions) {
    job.declared.push_back(function.id);
    append_range(job.declared, function.aliases);
  }
  resolution.shared = addImports(analyses, job);
  return plan;
}

void listCfiFunctions(Module &module, const Program &program, const TypeUses &uses) {
  LLVMContext &context = module.getContext();
  const auto number = [&](unsigned bits, uint64_t value) {
    return ConstantAsMetadata::get(ConstantInt::get(Type::getIntNTy(context, bits), value));
  };
  for (const CfiFunction &function : uses.functions) {
    SmallVector<Metadata *> entry{MDString::get(context, program.uniqueName(function.id)),
                                  number(8, function.linkage)};
    for (const annotate::TypeMember &type : function.types)
      entry.push_back(MDTuple::get(
          context, {number(64, type.offset), annotate::typeIdMetadata(context, type.id)}));
    module.getOrInsertNamedMetadata("cfi.functions")->addOperand(MDTuple::get(context, entry));
  }
}

/// A function's name now belongs to its jump table entry, and so must its aliases and versions.
void moveAliasesToJumpTables(Module &module, const Program &program, const TypeUses &uses) {
  for (const CfiFunction &function : uses.functions) {
    GlobalAlias *entry = module.getNamedAlias(program.uniqueName(function.id));
    if (!entry)
      continue;
    if (function.linkage == CFL_Definition)
      for (const auto &[name, statement] : program.unitOf(function.id).assembly.versions)
        if (name == entry->getName())
          module.appendModuleInlineAsm(statement);
    for (const SymbolId id : function.aliases) {
      GlobalValue *declaration = module.getNamedValue(program.uniqueName(id));
      GlobalAlias *alias = GlobalAlias::create(GlobalValue::ExternalLinkage, "", entry);
      alias->takeName(declaration);
      alias->setVisibility(declaration->getVisibility());
      declaration->replaceAllUsesWith(alias);
      declaration->eraseFromParent();
    }
  }
}

void applyWholeProgramVisibility(Module &module, const Program &program,
                                 const lto::Config &config) {
  DenseSet<GlobalValue::GUID> exported;
  for (const GlobalVariable &variable : module.globals())
    if (const SymbolId id = program.find(variable.getName());
        id != noSymbol && program.symbols[id].exportDynamic)
      exported.insert(variable.getGUID());
  updateVCallVisibilityInModule(module, trustsAllClasses(config), exported,
                                config.ValidateAllVtablesHaveTypeInfos, [&](StringRef name) {
                                  const SymbolId id = program.find(name);
                                  return id == noSymbol || program.symbols[id].visibleToLinker;
                                });
}

void noteDevirtualizedCalls(const Analyses &analyses, TypeResolution &resolution) {
  const Program &program = analyses.program;
  StringMap<SymbolId> targets;
  for (const SymbolId id : resolution.shared)
    if (program.isFunction(id))
      targets[program.uniqueName(id)] = id;
  for (const SymbolId id : analyses.liveness.definitions) {
    if (!program.global(id).types)
      continue;
    for (const annotate::TypeTest &test : program.global(id).types->tests) {
      const TypeIdSummary *type =
          std::as_const(*resolution.summary)
              .getTypeIdSummary(annotate::qualifyTypeId(test.id, program.unitOf(id).suffix));
      for (const annotate::VirtualCall &call : test.calls)
        if (type && type->WPDRes.contains(call.offset))
          if (const auto target = targets.find(type->WPDRes.at(call.offset).SingleImplName);
              target != targets.end())
            resolution.devirtualized[id].push_back({target->second, {}});
    }
  }
}

} // namespace

Expected<TypeResolution> resolveTypes(const Analyses &analyses, const Settings &settings) {
  const TimeTraceScope timer("Resolve type tests");
  const Program &program = analyses.program;
  TypeResolution resolution;
  resolution.owned.resize(program.symbols.size());
  TypeUses uses = summarizeTypeUses(analyses, settings.config);
  if (!uses.summary)
    return resolution;

  const Plan plan = planTypeJob(analyses, uses, resolution);
  lto::LTOLLVMContext context(settings.config);
  context.disableDebugTypeODRUniquing();
  const Recipe recipe = writeRecipe(analyses, plan, 0, settings);
  Expected<std::unique_ptr<Module>> loaded =
      loadJob({Catalog(analyses, plan), recipe, nullptr, settings}, context);
  if (!loaded)
    return loaded.takeError();
  Module &module = **loaded;
  listCfiFunctions(module, program, uses);
  applyWholeProgramVisibility(module, program, settings.config);

  const auto addExportPasses = [&](PassBuilder &builder, ModulePassManager &passes) {
    Error error = builder.parsePassPipeline(passes, "cross-dso-cfi");
    passes.addPass(WholeProgramDevirtPass(uses.summary.get(), nullptr));
    passes.addPass(LowerTypeTestsPass(uses.summary.get(), nullptr));
    return error;
  };
  const auto addCleanUp = [](PassBuilder &builder, ModulePassManager &passes) {
    return builder.parsePassPipeline(passes, "elim-avail-extern,globaldce");
  };
  Expected<std::unique_ptr<TargetMachine>> machine = createTargetMachine(module, settings.config);
  if (!machine)
    return machine.takeError();
  if (Error error = runPasses(module, **machine, settings.config, addExportPasses))
    return error;
  moveAliasesToJumpTables(module, program, uses);
  if (Error error = runPasses(module, **machine, settings.config, addCleanUp))
    return error;

  raw_svector_ostream out(resolution.bitcode);
  WriteBitcodeToFile(module, out);
  resolution.model = uses.firstUnit;
  resolution.summary = std::move(uses.summary);
  noteDevirtualizedCalls(analyses, resolution);
  return resolution;
}

} // namespace slto
