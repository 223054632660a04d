import type { Plugin } from "vite";

const SLOT = '<script type="application/json" id="townclock-report">null</script>';
/** The report is self-contained, so its policy forbids all network access. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob: data:; style-src 'unsafe-inline'; img-src data:";

/** Folds the built page, its script, its styles and their licences into one HTML file. */
export function singleFile(fileName: string): Plugin {
  return {
    name: "single-file",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const take = (extension: string): string => {
          const [output, ...others] = Object.values(bundle).filter((file) => file.fileName.endsWith(extension));
          if (!output || others.length > 0) return this.error(`The report needs exactly one ${extension} file.`);
          delete bundle[output.fileName];
          return output.type === "chunk" ? output.code : Buffer.from(output.source).toString();
        };
        // These sequences would break an inline script. In minified code they occur only in strings, so they can be
        // escaped.
        const script = take(".js").replace(/<(?=\/?script|!--)/gi, "\\x3c");
        const head = [
          `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
          SLOT,
          `<style>${take(".css")}</style>`,
          `<script type="module">${script}</script>`,
        ];
        const page = take(".html")
          .replace(/<script type="module".*?<\/script>|<link rel="stylesheet".*?>/g, "")
          .replace("</head>", () => `${head.join("\n")}\n</head>`);
        this.emitFile({
          type: "asset",
          fileName,
          source: `${page}<!--\n${take(".md").replaceAll("--", "- -")}\n-->\n`,
        });
      },
    },
  };
}
