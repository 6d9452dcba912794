//! The key by which a guest's ssh knows this host again.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use russh::keys::ssh_key::LineEnding;
use russh::keys::{Algorithm, PrivateKey};

use super::Error;
use crate::store::data::DataDir;
use crate::store::files;

/// Makes the key if there is none yet. A damaged one is never replaced, since every guest's ssh
/// would then warn of an impostor.
pub fn load(data: &DataDir) -> Result<PrivateKey, Error> {
    fs::create_dir_all(&data.0).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
                "a file is in the way".to_owned()
            }
            _ => files::cause(&error),
        };
        Error::Folder(data.0.clone(), cause)
    })?;
    let path = data.0.join("ssh_host_key");
    let loaded = match read(&path) {
        Err(error) if files::is_absent(&error) => create(&path).and_then(|()| read(&path)),
        loaded => loaded,
    };
    loaded.map_err(|error| Error::Key(path, files::cause(&error)))
}

fn read(path: &Path) -> io::Result<PrivateKey> {
    #[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has a mode"))]
    let (bytes, metadata) = files::read_regular(path, files::MOST_SETTINGS_BYTES)?;
    // A copy or a backup may have lost the file's mode.
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        if metadata.permissions().mode() & 0o077 != 0 {
            fs::set_permissions(path, fs::Permissions::from_mode(0o600))?;
        }
    }
    let key = PrivateKey::from_openssh(bytes).ok().filter(|key| !key.is_encrypted());
    key.ok_or_else(|| io::Error::other("it is damaged; delete it to have a new one made"))
}

fn create(path: &Path) -> io::Result<()> {
    let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).map_err(io::Error::other)?;
    match files::create_private(path, &key.to_openssh(LineEnding::LF).map_err(io::Error::other)?) {
        // Another arcade has just made one.
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        created => created,
    }
}
