/** Where the site will be published. Its path becomes the base path of every page and asset. */
function siteSettings(address) {
  if (!address) return { publicUrl: '', basePath: '' };
  if (!/^https?:\/\//.test(address) || !URL.canParse(address)) {
    throw new Error(`ROLECALL_PUBLIC_URL must be an http or https address, not "${address}".`);
  }
  const { origin, pathname } = new URL(address);
  const basePath = pathname.replace(/\/+$/, '');
  return { publicUrl: `${origin}${basePath}`, basePath };
}

const { publicUrl, basePath } = siteSettings(process.env.ROLECALL_PUBLIC_URL);

/** @type {import('next').NextConfig} */
const config = {
  output: 'export',
  trailingSlash: true,
  basePath,
  env: { ROLECALL_PUBLIC_URL: publicUrl, ROLECALL_BASE_PATH: basePath },
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // A worker downloads its chunks one after another, so a few large ones start it sooner.
    turbopackChunking: {
      requestCost: 1_000_000,
      minChunkSize: 250_000,
      maxMergeChunkSize: 1_000_000,
      maxChunkSize: 0,
    },
  },
  turbopack: { root: import.meta.dirname },
};

export default config;
