#include "lto/plan/Imports.h"

#include "lto/analysis/Copying.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace slto {
namespace {

class Importer {
public:
  Importer(const Analyses &analyses, Job &job)
      : analyses(analyses), program(analyses.program), job(job) {}

  std::vector<SymbolId> run() && {
    for (const auto &[unit, source] : job.sources)
      present.insert_range(source.symbols);
    for (const JobStructor &structor : job.structors)
      referenced.insert(structor.function);
    referenced.insert_range(job.declared);
    // Visiting a definition adds more.
    for (size_t next = 0; next < present.size(); ++depth)
      for (const size_t end = present.size(); next < end; ++next)
        visit(present[next]);

    for (auto &[unit, source] : job.sources)
      sort(source.symbols, [&](SymbolId left, SymbolId right) {
        return program.symbols[left].index < program.symbols[right].index;
      });
    return {referenced.begin(), referenced.end()};
  }

private:
  void add(SymbolId id) {
    if (!present.insert(id))
      return;
    job.sources[program.symbols[id].unit].symbols.push_back(id);
    job.weight += program.definition(id).instructions;
  }

  void addCopy(SymbolId id) {
    // Each step around a cycle of small functions looks worth inlining, however long the cycle.
    constexpr unsigned deepest = 6;
    if ((depth < deepest || program.global(id).alwaysInline) &&
        acceptsCopy(program, program.units[job.model], id))
      add(id);
  }

  /// Whether seeing the value of a constant may let the job fold a load.
  bool wantsValue(SymbolId user, SymbolId id, bool reads) const {
    constexpr uint64_t largestRead = 4096, largestTable = 512;
    if (!analyses.variables.readOnly[id] || !analyses.optimizable[user] ||
        !program.isFunction(user) || present.contains(id))
      return false;
    const annotate::Definition &variable = program.definition(id);
    // A vtable is only stored, but inlining can bring the store and a virtual call together.
    const bool isWanted = reads ? variable.bytes <= largestRead
                                : variable.bytes <= largestTable && !variable.references.empty();
    return isWanted && canCopy(program, id);
  }

  void refer(SymbolId user, SymbolId target, bool reads) {
    referenced.insert(target);
    if (analyses.isReplicated(target))
      add(target);
    else if (wantsValue(user, target, reads))
      addCopy(target);
  }

  /// A loop that reads a small table of functions, or stores a vtable, may come to call them
  /// directly.
  void addTableEntries(SymbolId user, SymbolId table) {
    constexpr size_t mostEntries = 8;
    if (!analyses.variables.readOnly[table] || !present.contains(table) ||
        !analyses.optimizable[user] || program.definition(table).references.size() > mostEntries)
      return;
    for (const annotate::Reference &entry : program.definition(table).references)
      if (const SymbolId function = program.target(table, entry.target);
          analyses.inlining.wantsImport(program, user, function, {}))
        addCopy(function);
  }

  void visit(SymbolId id) {
    const annotate::Definition &definition = program.definition(id);
    for (const annotate::Reference &reference : definition.references) {
      const SymbolId target = program.target(id, reference.target);
      refer(id, target, reference.read);
      // The compiler may have hoisted the load out of its loop.
      if (reference.inLoop || (reference.read && definition.hasLoops) || calledInLoop.contains(id))
        addTableEntries(id, target);
    }
    for (const ConstantArgument &constant : analyses.constantArguments(id))
      if (constant.address != noSymbol)
        refer(id, constant.address, /*reads=*/true);
    for (const annotate::CallSite &call : definition.calls) {
      const SymbolId callee = program.target(id, call.callee);
      if (analyses.inlining.wantsImport(program, id, call) &&
          (analyses.optimizable[id] || !program.symbols[callee].owned)) {
        addCopy(callee);
        if (call.loopDepth > 0)
          calledInLoop.insert(callee);
      }
    }
    analyses.forEachLikelyCall(id, [&](const LikelyCall &call) {
      // Promotion needs the target's type and profile name, even if it will not inline it.
      constexpr uint32_t longestTarget = 2000;
      const bool isPromotable = call.site.count && analyses.optimizable[call.callee] &&
                                program.definition(call.callee).instructions <= longestTarget &&
                                canCopy(program, call.callee);
      referenced.insert(call.callee);
      if (isPromotable || analyses.inlining.wantsImport(program, id, call.callee, call.site))
        addCopy(call.callee);
    });
  }

  const Analyses &analyses;
  const Program &program;
  Job &job;
  SetVector<SymbolId> present;
  /// How many steps from what the job owns the definitions being visited are.
  unsigned depth = 0;
  DenseSet<SymbolId> referenced, calledInLoop;
};

} // namespace

std::vector<SymbolId> addImports(const Analyses &analyses, Job &job) {
  return Importer(analyses, job).run();
}

} // namespace slto
