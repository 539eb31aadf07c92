// `npm run pack [-- DIR]`: a tarball for "Add package from tarball" in Unity's Package Manager, and a zip
// for VRChat's Creator Companion. Standard output has only the tarball's path.
import { execSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PACKAGE_DIR, ROOT } from './repository.ts';
import { writeVpmZip } from './vpm-zip.ts';

const folder = resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? join(ROOT, 'dist'));
mkdirSync(folder, { recursive: true });
// The folder is passed in the environment, so that its name is never part of a command line.
const env = { ...process.env, npm_config_pack_destination: folder };
const name = execSync('npm pack --silent', {
  cwd: PACKAGE_DIR,
  env,
  encoding: 'utf8',
});
console.log(join(folder, name.trim()));

const { VPM_URL: url, VPM_AUTHOR_EMAIL: email } = process.env;
console.error(`For the Creator Companion: ${writeVpmZip(PACKAGE_DIR, folder, { url, email })}`);
if (!url || !email) console.error('To put it in a listing, set VPM_URL and VPM_AUTHOR_EMAIL.');
