#include "lto/record/Record.h"

#include "codec/Build.h"
#include "codec/Codec.h"
#include "codec/Seal.h"
#include "lto/base/OutputFile.h"

using namespace llvm;

namespace slto {

SLTO_FIELDS(Moment, seconds, residentBytes)
SLTO_FIELDS(Affinity, target, weight, isCall, wantsImport)
SLTO_FIELDS(Record::Call, callee, verdict, obstacle, cost, worth)
SLTO_FIELDS(Record::Attempt, callee, wasInlined, remark)
SLTO_FIELDS(Record::Symbol, name, file, isFunction, isLive, fate, root, reachedFrom, standIn, job,
            size, weight, nameHash, calls, affinities, shownJob, strategy, attempts)
SLTO_FIELDS(Record::Job, wasLoaded, isFromCache, wasSent, hasObject, thread, start, loaded, end,
            importedInstructions)
SLTO_FIELDS(Record::Phase, name, end)
SLTO_FIELDS(Record, output, threads, budgetBytes, peakBytes, start, phases, files, symbols, jobs)

namespace {

constexpr StringLiteral kind = "record";

bool isWellFormed(const Record &record) {
  const auto isSymbol = [&](SymbolId id) { return id < record.symbols.size(); };
  const auto isGoodCall = [&](const Record::Call &call) {
    return isSymbol(call.callee) && call.verdict <= InliningVerdict::TooCostly &&
           call.obstacle <= Record::Obstacle::OtherJob;
  };
  const auto hasGoodOutcomes = [&](const Record::Symbol &symbol) {
    return (symbol.shownJob == noJob || symbol.shownJob < record.jobs.size()) &&
           symbol.strategy <= Strategy::Full &&
           all_of(symbol.attempts,
                  [&](const Record::Attempt &each) { return isSymbol(each.callee); });
  };
  const auto isGoodSymbol = [&](const Record::Symbol &symbol) {
    return symbol.fate <= Record::Fate::Owned && symbol.root <= Record::Root::Structor &&
           (symbol.file < record.files.size() ||
            (symbol.file == noUnit && symbol.fate == Record::Fate::Native)) &&
           (symbol.reachedFrom == noSymbol || isSymbol(symbol.reachedFrom)) &&
           (isSymbol(symbol.standIn) ||
            (symbol.standIn == noSymbol && symbol.fate != Record::Fate::Folded)) &&
           (symbol.fate == Record::Fate::Owned ? symbol.job < record.jobs.size()
                                               : symbol.job == noJob) &&
           symbol.weight <= UINT32_MAX && all_of(symbol.calls, isGoodCall) &&
           all_of(symbol.affinities, [&](const Affinity &link) { return isSymbol(link.target); });
  };
  return all_of(record.symbols, isGoodSymbol) && all_of(record.symbols, hasGoodOutcomes);
}

} // namespace

Error writeRecord(StringRef path, const Record &record) {
  return writeFile(path, [&](raw_ostream &out) {
    writeSealed(out, kind, {Encoder().add(record).bytes, describeBuild()});
  });
}

Expected<Record> readRecord(MemoryBufferRef file) {
  const StringRef name = file.getBufferIdentifier();
  const std::optional<Sealed> contents = unseal(file.getBuffer(), kind);
  if (contents && contents->notes != describeBuild())
    return createStringError(name + " was written by " + contents->notes + ", but this is " +
                             describeBuild() + "; link again");
  std::optional<Record> record =
      contents ? Decoder(contents->data).readAll<Record>() : std::nullopt;
  if (!record || !isWellFormed(*record))
    return createStringError(name + " is damaged, or is not a record from --slto-record");
  return std::move(*record);
}

} // namespace slto
