// Grows captured links into the bitcode of one large program, and prints a JSON manifest of it.
// bench/scale adds the driver and the response files; docs/memory.md describes the program.

#include "bench/generator/Copy.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/TargetSelect.h"

#include <random>

using namespace llvm;
using namespace slto::generator;

namespace {

constexpr double fullFiles = 36'000;
constexpr double fullInstructions = 30'000'000;

cl::OptionCategory category("Generator options");
cl::list<std::string> links(cl::Positional, cl::OneOrMore, cl::desc("<captured link>..."),
                            cl::cat(category));
cl::opt<std::string> output("o", cl::Required, cl::desc("The output folder"), cl::cat(category));
cl::opt<double> scale("scale", cl::init(1), cl::desc("The fraction of full size"),
                      cl::cat(category));
cl::opt<uint64_t> seed("seed", cl::init(1), cl::desc("Chooses the keys, cross-links and edit"),
                       cl::cat(category));

/// The programs take turns while a whole copy fits. There is always one of the first program.
std::vector<Copy> planCopies(ArrayRef<Original> originals, double remaining) {
  std::vector<Copy> copies;
  std::vector<size_t> counts(originals.size());
  for (bool grew = true; std::exchange(grew, false);)
    for (const auto &[program, original] : enumerate(originals))
      if (copies.empty() || original.instructions <= remaining) {
        copies.push_back({&original, program, counts[program]++, 0, original.pieces.size()});
        remaining -= original.instructions;
        grew = true;
      }

  Copy partial{&originals.front(), 0, counts.front(), 0, 0};
  while (remaining > 0)
    remaining -= partial.original->pieces[partial.pieceCount++].instructions;
  if (partial.pieceCount)
    copies.push_back(partial);
  for (Copy &copy : copies)
    copy.wholeCopies = counts[copy.program];
  return copies;
}

struct File {
  const Copy *copy;
  size_t piece;
  std::string name;
};

/// Writes the edited form of one file as `name`, and returns the file that it replaces.
const File &writeEdit(ArrayRef<File> files, StringRef name) {
  const size_t start = std::mt19937_64(seed)() % files.size();
  for (const File &file : concat<const File>(files.drop_front(start), files.take_front(start)))
    if (file.copy->isWhole() &&
        writeFile(*file.copy, file.piece, seed, true, output + "/" + name.str()))
      return file;
  check(createStringError("no function can be edited"));
  llvm_unreachable("check exits");
}

} // namespace

int main(int argc, char **argv) {
  const InitLLVM init(argc, argv);
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Grows corpus bitcode into one large program\n");
  // The symbol table of a bitcode file needs them.
  InitializeNativeTarget();
  InitializeNativeTargetAsmParser();

  std::vector<Original> originals;
  for (const std::string &link : links)
    originals.push_back(splitProgram(readCorpus(link), fullInstructions / fullFiles));
  const std::vector<Copy> copies = planCopies(originals, scale * fullInstructions);

  std::vector<File> files;
  json::Array names, mains;
  size_t instructions = 0;
  for (const Copy &copy : copies) {
    const std::string suffix = copy.suffixOf(copy.number), folder = suffix.substr(1);
    check(errorCodeToError(sys::fs::create_directories(output + "/" + folder)));
    if (copy.isWhole())
      mains.push_back(json::Object{{"program", copy.program}, {"symbol", "main" + suffix}});
    for (size_t piece = 0; piece < copy.pieceCount; ++piece) {
      files.push_back({&copy, piece, folder + "/" + std::to_string(piece) + ".o"});
      names.push_back(files.back().name);
      instructions += copy.original->pieces[piece].instructions;
    }
  }
  parallelForEach(files, [](const File &file) {
    writeFile(*file.copy, file.piece, seed, false, output + "/" + file.name);
  });
  const StringRef edited = "edited.o";
  outs() << json::Value(json::Object{{"files", std::move(names)},
                                     {"mains", std::move(mains)},
                                     {"instructions", instructions},
                                     {"edited", edited},
                                     {"edit_replaces", writeEdit(files, edited).name}})
         << '\n';
}
