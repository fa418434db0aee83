#include "bench/generator/Corpus.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/Object/Archive.h"
#include "llvm/Support/Parallel.h"

using namespace llvm;

namespace slto::generator {
namespace {

std::unique_ptr<MemoryBuffer> readFile(const Twine &path) {
  auto buffer = MemoryBuffer::getFile(path);
  if (!buffer)
    check(createFileError(path, buffer.getError()));
  return std::move(*buffer);
}

std::vector<Unit> readInputs(StringRef folder) {
  std::vector<Unit> units;
  auto add = [&](StringRef bytes, bool isArchiveMember) {
    if (identify_magic(bytes) == file_magic::bitcode)
      units.push_back({MemoryBuffer::getMemBufferCopy(bytes), isArchiveMember, {}, {}});
  };
  const auto response = readFile(folder + "/response.txt");
  for (StringRef line : split(response->getBuffer(), '\n')) {
    if (line.starts_with("-") || !(line.ends_with(".o") || line.ends_with(".a")))
      continue;
    const auto file = readFile(folder + "/" + line);
    if (line.ends_with(".o")) {
      add(file->getBuffer(), false);
      continue;
    }
    const auto archive = check(object::Archive::create(*file));
    Error error = Error::success();
    for (const auto &member : archive->children(error))
      add(check(member.getBuffer()), true);
    check(std::move(error));
  }
  return units;
}

bool isPlainConstant(const GlobalValue &value) {
  const auto *variable = dyn_cast<GlobalVariable>(&value);
  return variable && variable->isConstant() && variable->hasGlobalUnnamedAddr();
}

Role roleOf(const GlobalValue &value) {
  if (value.isDeclaration() || value.hasAppendingLinkage())
    return Role::Declared;
  if (value.hasLinkOnceLinkage() || value.hasAvailableExternallyLinkage() ||
      (value.hasLocalLinkage() && (value.hasComdat() || isPlainConstant(value))))
    return Role::Duplicated;
  return Role::Owned;
}

using Ordinals = DenseMap<const Value *, unsigned>;

void scanUses(const GlobalValue &value, const Ordinals &ordinals, Symbol &symbol) {
  SetVector<const Constant *> constants;
  auto visit = [&](const User &user) {
    const auto *call = dyn_cast<CallBase>(&user);
    for (const Use &use : user.operands()) {
      const auto *constant = dyn_cast_or_null<Constant>(use.get());
      if (!constant || isa<ConstantData>(constant))
        continue;
      constants.insert(constant);
      if (const auto *function = dyn_cast<GlobalValue>(constant))
        symbol.isStateful |= function->getValueType()->isFunctionTy() &&
                             !isa<Function, GlobalAlias>(user) && !(call && call->isCallee(&use));
    }
  };
  visit(value);
  if (const auto *function = dyn_cast<Function>(&value))
    for (const Instruction &instruction : instructions(function)) {
      ++symbol.instructions;
      visit(instruction);
    }
  for (size_t next = 0; next < constants.size(); ++next) {
    if (isa<GlobalValue>(constants[next]))
      symbol.uses.push_back(ordinals.at(constants[next]));
    else
      visit(*constants[next]);
  }
}

void scan(Unit &unit) {
  LLVMContext context;
  const auto module = check(parseBitcodeFile(*unit.bitcode, context));
  Ordinals ordinals;
  for (const GlobalValue &value : module->global_values())
    ordinals.try_emplace(&value, ordinals.size());
  unit.symbols.resize(ordinals.size());

  DenseMap<const void *, unsigned> leaders;
  for (const GlobalValue &value : module->global_values()) {
    const unsigned ordinal = ordinals.at(&value);
    Symbol &symbol = unit.symbols[ordinal];
    symbol.name = value.getName();
    symbol.role = roleOf(value);
    symbol.isLocal = value.hasLocalLinkage();
    symbol.isLinkOnce = value.hasLinkOnceLinkage();
    symbol.isStateful =
        isa<GlobalVariable>(value) && !value.isDeclaration() && !isPlainConstant(value);
    scanUses(value, ordinals, symbol);

    const void *group = value.getComdat();
    symbol.leader =
        leaders.try_emplace(group ? group : value.getAliaseeObject(), ordinal).first->second;
    if (symbol.leader != ordinal) {
      symbol.uses.push_back(symbol.leader);
      unit.symbols[symbol.leader].uses.push_back(ordinal);
    }
  }
  if (const GlobalValue *list = module->getNamedValue("llvm.global_ctors"))
    for (const unsigned used : unit.symbols[ordinals.at(list)].uses)
      if (unit.symbols[used].role == Role::Owned && unit.symbols[used].instructions)
        unit.constructors.push_back(used);
}

using Definition = std::pair<Unit *, Symbol *>;

/// The first definition of a name wins, and objects come before archives.
StringMap<Definition> resolve(std::vector<Unit> &units) {
  StringMap<Definition> definitions;
  for (const bool isArchiveMember : {false, true})
    for (Unit &unit : units)
      for (Symbol &symbol : unit.symbols)
        if (unit.isArchiveMember == isArchiveMember && symbol.role == Role::Owned &&
            !symbol.isLocal && !definitions.try_emplace(symbol.name, &unit, &symbol).second)
          symbol.role = Role::Declared;
  return definitions;
}

/// gold only declares some templates, and relies on another file's implicit instantiation.
void ownBorrowedInlines(std::vector<Unit> &units, StringMap<Definition> &definitions) {
  StringSet<> declared;
  for (const Unit &unit : units)
    for (const Symbol &symbol : unit.symbols)
      if (symbol.role == Role::Declared)
        declared.insert(symbol.name);
  for (Unit &unit : units)
    for (const Symbol &symbol : unit.symbols) {
      if (!symbol.isLinkOnce || !declared.contains(symbol.name) ||
          definitions.contains(symbol.name))
        continue;
      for (Symbol &peer : unit.symbols)
        if (peer.leader == symbol.leader && peer.isLinkOnce) {
          peer.role = Role::Owned;
          definitions.try_emplace(peer.name, &unit, &peer);
        }
    }
}

/// Sets isLive, and spreads isStateful from each live symbol to its users.
void propagate(std::vector<Unit> &units, const StringMap<Definition> &definitions) {
  SetVector<Definition> live;
  DenseSet<Unit *> linked;
  auto link = [&](Unit &unit) {
    if (linked.insert(&unit).second)
      for (const unsigned constructor : unit.constructors)
        live.insert({&unit, &unit.symbols[constructor]});
  };
  live.insert(definitions.at("main"));
  for (Unit &unit : units)
    if (!unit.isArchiveMember)
      link(unit);

  DenseMap<Symbol *, std::vector<Symbol *>> users;
  SetVector<Symbol *> stateful;
  for (size_t next = 0; next < live.size(); ++next) {
    const auto [unit, symbol] = live[next];
    auto reach = [&](Definition used) {
      live.insert(used);
      users[used.second].push_back(symbol);
    };
    symbol->isLive = true;
    link(*unit);
    if (symbol->isStateful)
      stateful.insert(symbol);
    if (!symbol->isLocal && definitions.contains(symbol->name))
      reach(definitions.at(symbol->name));
    if (symbol->role != Role::Declared)
      for (const unsigned used : symbol->uses)
        reach({unit, &unit->symbols[used]});
  }
  for (size_t next = 0; next < stateful.size(); ++next) {
    stateful[next]->isStateful = true;
    stateful.insert_range(users[stateful[next]]);
  }
}

} // namespace

std::vector<Unit> readCorpus(StringRef folder) {
  std::vector<Unit> units = readInputs(folder);
  parallelForEach(units, scan);
  StringMap<Definition> definitions = resolve(units);
  ownBorrowedInlines(units, definitions);
  if (!definitions.contains("main"))
    check(createStringError(folder + ": no bitcode defines main"));
  propagate(units, definitions);
  return units;
}

} // namespace slto::generator
