// What is in a bitcode file, or is derived from one. The module itself is never mutated, since
// LLVM's reader does not survive that.

#include "annotate/Assembly.h"
#include "annotate/Embedded.h"
#include "annotate/Fields.h"
#include "annotate/Scan.h"
#include "annotate/Validate.h"
#include "codec/Build.h"
#include "codec/Seal.h"
#include "test/fuzz/Formats.h"
#include "tools/common/BitcodeChecks.h"
#include "tools/common/NewerClang.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamWriter.h"
#include "llvm/Object/IRSymtab.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"

#include <zstd.h>

using namespace llvm;
using namespace slto::annotate;

namespace slto::fuzz {
namespace {

constexpr const char *sampleIr = R"(
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"
module asm ".symver step, step@V1"
$step = comdat any
@flag = internal global i32 0
@shared = common global i32 0
@table = constant [1 x ptr] [ptr @step], section "tables", !type !1, !vcall_visibility !2
@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 1, ptr @run, ptr null}]
@other = alias i32 (i32, ptr), ptr @step
declare void @outside(i32)
define linkonce_odr i32 @step(i32 %n, ptr %p) comdat {
  call void asm sideeffect "pause", ""()
  ret i32 %n
}
define void @run(i32 %n) {
  %flag = load i32, ptr @flag
  %set = icmp ne i32 %flag, 0
  br i1 %set, label %then, label %end
then:
  call i32 @step(i32 %n, ptr @table)
  call void @outside(i32 7)
  br label %end
end:
  ret void
}
!llvm.module.flags = !{!0}
!llvm.dependent-libraries = !{!3}
!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i64 0, !"Shape"}
!2 = !{i64 2}
!3 = !{!"m"}
)";

/// Stands between the parts of a payload. Unlike a length, it stays right when bytes are inserted.
constexpr StringLiteral separator = "\xfe|";
constexpr unsigned annotationBlock = 0x534C, formatVersion = 1;

const std::string &sampleBitcode() {
  static const std::string bitcode = [] {
    // The writer needs them for the symbol table.
    InitializeAllTargetInfos();
    InitializeAllTargetMCs();
    InitializeAllAsmParsers();
    LLVMContext context;
    SMDiagnostic problem;
    const std::unique_ptr<Module> module = parseAssemblyString(sampleIr, problem, context);
    require(module != nullptr, "the sample parses: " + problem.getMessage());
    std::string bytes;
    raw_string_ostream out(bytes);
    WriteBitcodeToFile(*module, out);
    return bytes;
  }();
  return bitcode;
}

const BitcodeFileContents &sampleContents() {
  static const BitcodeFileContents contents =
      cantFail(getBitcodeFileContents({sampleBitcode(), "sample"}));
  return contents;
}

std::string blockWithBlob(unsigned id, StringRef blob) {
  constexpr unsigned codeBits = 3, recordCode = 1;
  SmallVector<char, 0> block;
  BitstreamWriter writer(block);
  writer.EnterSubblock(id, codeBits);
  const unsigned layout =
      writer.EmitAbbrev(std::make_shared<BitCodeAbbrev>(std::initializer_list<BitCodeAbbrevOp>{
          BitCodeAbbrevOp(recordCode), BitCodeAbbrevOp(BitCodeAbbrevOp::Blob)}));
  writer.EmitRecordWithBlob(layout, ArrayRef<uint64_t>{recordCode}, blob);
  writer.ExitBlock();
  return {block.begin(), block.end()};
}

void requireUsable(const Definition &definition, size_t globals) {
  for (const Condition &condition : definition.conditions)
    require(condition.variable < globals, "a condition is about a global");
  for (const Reference &reference : definition.references)
    require(reference.target < globals, "a reference is to a global");
  for (const CallSite &call : definition.calls) {
    require(call.callee < globals, "a callee is a global");
    for (const annotate::Argument &argument : call.arguments)
      require(argument.kind != annotate::Argument::Address || argument.value < globals,
              "an address is that of a global");
  }
}

/// Checks what a link indexes its tables with.
void requireUsable(const Annotations &modules) {
  requireRoundTrip(modules, sampleBitcode());
  for (const ModuleAnnotation &module : modules) {
    describeAssembly(module);
    for (const ModuleFlag &flag : module.flags)
      require(flag.behavior >= Module::ModFlagBehaviorFirstVal &&
                  flag.behavior <= Module::ModFlagBehaviorLastVal,
              "a module flag's behavior is one of LLVM's");
    for (const Global &global : module.globals) {
      require(global.defined == (global.definition != nullptr), "definitions are described");
      // The largest numbers are not valid keys of a DenseMap.
      require(global.comdat <= module.globals.size(), "there are no more comdats than globals");
      if (global.definition)
        requireUsable(*global.definition, module.globals.size());
    }
  }
}

bool readBlock(StringRef block) {
  const std::string bytes = sampleBitcode() + block.str();
  const AnnotatedFile file = findAnnotations(bytes);
  require(file.bitcode.size() + file.block.size() == bytes.size(), "the parts make up the file");
  const auto modules = expectedToOptional(readAnnotations(file, digestOf(file.bitcode)));
  if (modules)
    requireUsable(*modules);
  return modules.has_value();
}

bool readSealed(StringRef packed, StringRef header) {
  return readBlock(
      blockWithBlob(annotationBlock, seal(toHex(digestOf(sampleBitcode())), packed, header)));
}

/// The header and the zstd frame of these columns.
std::pair<std::string, std::string> pack(StringRef payload) {
  static const Digest build = digestOf(describeBuild());
  std::string bytes;
  std::vector<uint64_t> sizes;
  for (const StringRef column : split(payload, separator)) {
    bytes += column;
    sizes.push_back(column.size());
  }
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
  return {Encoder().add(formatVersion, build, sizes).bytes, packed};
}

bool readColumns(StringRef payload) {
  const auto [header, packed] = pack(payload);
  return readSealed(packed, header);
}

bool readFrame(StringRef payload) {
  const auto [header, packed] = payload.split(separator);
  return readSealed(packed, header);
}

bool readCached(StringRef payload) {
  const auto modules = Decoder(payload, sampleBitcode()).readAll<Annotations>();
  if (!modules || !all_of(*modules, isWellFormed))
    return false;
  requireUsable(*modules);
  return true;
}

bool readSeal(StringRef payload) {
  const std::optional<Sealed> contents = unseal(payload, "name");
  require(!contents || seal("name", contents->data, contents->notes) == payload,
          "only what was sealed is unsealed");
  return contents.has_value();
}

bool readSymbolTable(StringRef table) {
  const StringRef strings = sampleContents().StrtabForSymtab;
  const StringRef module = sampleContents().Mods.front().getBuffer();
  const std::string bytes = std::string(sampleBitcode().data(), module.end()) +
                            blockWithBlob(bitc::SYMTAB_BLOCK_ID, table) +
                            blockWithBlob(bitc::STRTAB_BLOCK_ID, strings);
  if (errorToBool(checkStructure({bytes, "sample"})))
    return false;
  // LLVM ignores a table that is short or of another version.
  using Header = irsymtab::storage::Header;
  if (table.size() < sizeof(Header) ||
      support::endian::read32le(table.data()) != Header::kCurrentVersion)
    return false;

  const auto requireInside = [&](StringRef text) {
    require(text.empty() || (text.begin() >= strings.begin() && text.end() <= strings.end()),
            "a name is in the string table");
  };
  const irsymtab::Reader reader(table, strings);
  requireInside(reader.getTargetTriple());
  requireInside(reader.getSourceFileName());
  for_each(reader.getDependentLibraries(), requireInside);
  const auto comdats = reader.getComdatTable();
  for_each(make_first_range(comdats), requireInside);
  for (unsigned number = 0; number < reader.getNumModules(); ++number)
    for (const irsymtab::Symbol &symbol : reader.module_symbols(number)) {
      for (const StringRef text : {symbol.getName(), symbol.getIRName(), symbol.getSectionName()})
        requireInside(text);
      require(symbol.getComdatIndex() == -1 ||
                  static_cast<size_t>(symbol.getComdatIndex()) < comdats.size(),
              "a symbol's comdat exists");
    }
  return true;
}

std::string identificationOf(StringRef producer) {
  SmallVector<char, 0> block;
  BitstreamWriter writer(block);
  writer.EnterSubblock(bitc::IDENTIFICATION_BLOCK_ID, 5);
  writer.EmitRecord(bitc::IDENTIFICATION_CODE_STRING, arrayRefFromStringRef(producer));
  writer.ExitBlock();
  return {block.begin(), block.end()};
}

bool readIdentification(StringRef block) {
  const std::string bytes = ("BC\xc0\xde" + block).str();
  const std::string message = toString(checkProducer({bytes, "sample"}));
  require(message.empty() || StringRef(message).starts_with("bitcode from LLVM"),
          "only a later LLVM is refused");
  return !message.empty();
}

bool readAssembly(StringRef payload) {
  const auto [fileScope, inlined] = payload.split(separator);
  ModuleAnnotation module;
  module.fileScopeAsm = fileScope;
  module.globals.emplace_back().definition = std::make_unique<Definition>();
  module.inlineAsm.push_back({0, inlined.str()});
  const Assembly assembly = describeAssembly(module);
  require(is_sorted(assembly.words), "the words are sorted");
  for (const std::string &word : assembly.words)
    require(!word.empty() && payload.contains(word), "each word is from the text");
  require(assembly.versions.empty() || assembly.bindsFile, "a .symver binds its file");
  return assembly.bindsFile;
}

} // namespace

std::vector<Format> bitcodeFormats() {
  const Annotations modules = cantFail(scanForAnyLink(sampleContents().Mods));
  const std::string columns = join(Encoder(sampleBitcode()).toColumns(modules), separator);
  const auto [header, packed] = pack(columns);
  return {{"block", writeAnnotations(sampleBitcode(), modules), readBlock},
          {"frame", (header + separator + packed).str(), readFrame},
          {"columns", columns, readColumns},
          {"cached", Encoder(sampleBitcode()).add(modules).bytes, readCached},
          {"seal", seal("name", "data", "notes"), readSeal},
          {"symbols", sampleContents().Symtab.str(), readSymbolTable},
          {"producer", identificationOf("LLVM99.1.0"), readIdentification},
          {"asm",
           (".symver a$b, a@V1\n.lto_set_conditional c,c.1" + separator +
            "1: .byte 2 /* x */; l${:uid}: mov $0, c")
               .str(),
           readAssembly}};
}

} // namespace slto::fuzz
