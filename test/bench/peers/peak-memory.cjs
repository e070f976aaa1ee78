process.on('exit', () => process.stderr.write(String(process.resourceUsage().maxRSS / 1024)));
