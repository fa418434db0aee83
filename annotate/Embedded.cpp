#include "annotate/Embedded.h"

#include "annotate/Fields.h"
#include "annotate/Validate.h"
#include "codec/Build.h"
#include "codec/Seal.h"

#include "llvm/Bitstream/BitstreamReader.h"
#include "llvm/Bitstream/BitstreamWriter.h"

#include <zstd.h>

using namespace llvm;

namespace slto::annotate {
namespace {

/// Far above any that LLVM uses.
constexpr unsigned blockId = 0x534C;
constexpr unsigned formatVersion = 1, magicBytes = 4;

/// The notes of the sealed block.
struct Header {
  unsigned version = 0;
  Digest build{};
  std::vector<uint64_t> columnSizes;
};
SLTO_FIELDS(Header, version, build, columnSizes)

const Digest &thisBuild() {
  static const Digest build = digestOf(describeBuild());
  return build;
}

/// Long columns get zstd blocks of their own, and with them their own code tables.
std::string compress(const std::vector<std::string> &columns) {
  constexpr int level = 9;
  constexpr size_t shortestBlock = 1024;
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                     ZSTD_freeCCtx);
  size_t total = 0;
  for (const std::string &column : columns)
    total += column.size();
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setPledgedSrcSize(context.get(), total);

  std::string packed(ZSTD_compressBound(total) + (8 * columns.size()), '\0');
  ZSTD_outBuffer out{packed.data(), packed.size(), 0};
  for (const auto [number, column] : enumerate(columns)) {
    ZSTD_inBuffer in{column.data(), column.size(), 0};
    ZSTD_EndDirective next = ZSTD_e_end;
    if (number + 1 < columns.size())
      next = std::max(column.size(), columns[number + 1].size()) >= shortestBlock ? ZSTD_e_flush
                                                                                  : ZSTD_e_continue;
    ZSTD_compressStream2(context.get(), &out, &in, next);
  }
  packed.resize(out.pos);
  return packed;
}

std::optional<std::vector<ModuleAnnotation>>
decode(StringRef packed, ArrayRef<uint64_t> columnSizes, StringRef bitcode) {
  // No annotations come near this, and it keeps bad ones from claiming much memory.
  const uint64_t limit = 8 * bitcode.size();
  uint64_t total = 0;
  for (const uint64_t size : columnSizes)
    total = SaturatingAdd(total, size);
  std::string bytes(std::min(total, limit), '\0');
  if (total > limit || ZSTD_decompress(bytes.data(), total, packed.data(), packed.size()) != total)
    return std::nullopt;
  std::vector<StringRef> columns;
  StringRef rest = bytes;
  for (const uint64_t size : columnSizes)
    columns.push_back(std::exchange(rest, rest.drop_front(size)).take_front(size));
  return Decoder(std::move(columns), bitcode).readAll<std::vector<ModuleAnnotation>>();
}

/// The blob of the block's one record, or nothing.
StringRef findBlob(StringRef block) {
  BitstreamCursor cursor(block);
  SmallVector<uint64_t, 1> fields;
  StringRef blob;
  if (errorToBool(cursor.advance().takeError()) || errorToBool(cursor.EnterSubBlock(blockId)))
    return {};
  const std::optional<BitstreamEntry> record = expectedToOptional(cursor.advance());
  if (!record || record->Kind != BitstreamEntry::Record ||
      errorToBool(cursor.readRecord(record->ID, fields, &blob).takeError()))
    return {};
  return blob;
}

} // namespace

AnnotatedFile findAnnotations(StringRef file) {
  BitstreamCursor cursor(file.substr(magicBytes));
  while (file.starts_with("BC")) {
    const size_t start = magicBytes + cursor.getCurrentByteNo();
    const std::optional<BitstreamEntry> entry = expectedToOptional(cursor.advance());
    if (!entry || entry->Kind != BitstreamEntry::SubBlock || errorToBool(cursor.SkipBlock()))
      break;
    // A tool that joins files may have put more modules after it.
    if (entry->ID == blockId && cursor.AtEndOfStream())
      return {file.take_front(start), file.drop_front(start)};
  }
  return {file, {}};
}

std::string writeAnnotations(StringRef bitcode, const std::vector<ModuleAnnotation> &modules) {
  const std::vector<std::string> columns = Encoder(bitcode).toColumns(modules);
  Header header{formatVersion, thisBuild(), {}};
  for (const std::string &column : columns)
    header.columnSizes.push_back(column.size());
  std::string blob;
  raw_string_ostream out(blob);
  writeSealed(out, toHex(digestOf(bitcode)), {compress(columns), Encoder().add(header).bytes});

  SmallVector<char, 0> block;
  BitstreamWriter writer(block);
  constexpr unsigned codeBits = 3, recordCode = 1;
  writer.EnterSubblock(blockId, codeBits);
  const unsigned layout =
      writer.EmitAbbrev(std::make_shared<BitCodeAbbrev>(std::initializer_list<BitCodeAbbrevOp>{
          BitCodeAbbrevOp(recordCode), BitCodeAbbrevOp(BitCodeAbbrevOp::Blob)}));
  writer.EmitRecordWithBlob(layout, ArrayRef<uint64_t>{recordCode}, blob);
  writer.ExitBlock();
  return {block.begin(), block.end()};
}

Expected<std::vector<ModuleAnnotation>> readAnnotations(const AnnotatedFile &file,
                                                        const Digest &content) {
  if (file.block.empty())
    return createStringError("it has no annotations");
  const std::optional<Sealed> sealed = unseal(findBlob(file.block), toHex(content));
  if (!sealed)
    return createStringError("its annotations are damaged, or its bitcode has changed");
  const std::optional<Header> header = Decoder(sealed->notes).readAll<Header>();
  if (!header || header->version != formatVersion || header->build != thisBuild())
    return createStringError("its annotations are from another version of slto or LLVM");
  std::optional<std::vector<ModuleAnnotation>> modules =
      decode(sealed->data, header->columnSizes, file.bitcode);
  if (!modules || !all_of(*modules, isWellFormed))
    return createStringError("its annotations are malformed");
  return std::move(*modules);
}

} // namespace slto::annotate
