// Copies files to a CIRCUITPY drive, as a computer would.

import * as FatFs from "js-fatfs";

const SECTOR_BYTES = 512;

/** `volume` is the drive's bytes, and `files` has each path's. */
export async function copyFiles(volume, files) {
  const succeed = (action) => (...given) => (action(...given), FatFs.RES_OK);
  const sectors = (first, count) =>
    volume.subarray(first * SECTOR_BYTES, (first + count) * SECTOR_BYTES);
  const diskio = {
    initialize: () => FatFs.RES_OK,
    status: () => FatFs.RES_OK,
    ioctl: succeed((fat, _, request, answer) => {
      if (request === FatFs.GET_SECTOR_SIZE) fat.setValue(answer, SECTOR_BYTES, "i16");
    }),
    read: succeed((fat, _, to, first, count) => fat.HEAPU8.set(sectors(first, count), to)),
    write: succeed((fat, _, from, first, count) =>
      sectors(first, count).set(fat.HEAPU8.subarray(from, from + count * SECTOR_BYTES)),
    ),
  };
  const fat = await FatFs.create({ diskio });
  const [file, written] = [fat.malloc(FatFs.sizeof_FIL), fat.malloc(4)];
  fat.f_mount(fat.malloc(FatFs.sizeof_FATFS), "", 1);

  for (const [path, bytes] of Object.entries(files)) {
    for (const slash of path.matchAll("/")) fat.f_mkdir(path.slice(0, slash.index));
    const buffer = fat.malloc(bytes.length);
    fat.HEAPU8.set(bytes, buffer);
    const failed =
      fat.f_open(file, path, FatFs.FA_WRITE | FatFs.FA_CREATE_ALWAYS) ||
      fat.f_write(file, buffer, bytes.length, written) ||
      fat.f_close(file) ||
      fat.getValue(written, "i32") < bytes.length;
    if (failed) throw new Error(`the drive has no room for ${path}`);
    fat.free(buffer);
  }
}
