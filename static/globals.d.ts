/** The build's version, and the SHA-256 of each of its files. Written by scripts/lib/list-files.sh. */
declare const BUILD: { version: string; files: Record<string, string> };

/** The loader that wasm-bindgen generates. */
declare const wasm_bindgen: ((options: { module_or_path: string | null }) => Promise<unknown>) | undefined;
