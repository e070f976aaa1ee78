/** @type {import('next').NextConfig} */
const config = {
  output: 'export',
  trailingSlash: true,
  agentRules: false,
  experimental: { agentUpgrade: false },
  turbopack: { root: import.meta.dirname },
};

export default config;
