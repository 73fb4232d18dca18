import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    outDir: "../irforge_service/bundle",
    emptyOutDir: true,
    assetsInlineLimit: 0, // The content security policy allows no data: URL.
    chunkSizeWarningLimit: 700,
    rolldownOptions: { input: ["index.html", "builds.html"] },
  },
});
