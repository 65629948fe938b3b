//! Autolab: `<email>_<version>_<file>`. The highest version is the latest.

use super::{Context, Uploader, Uploads};
use crate::text::is_digits;

pub fn read(context: &Context) -> Uploads {
    let upload = |(place, (email, version, original))| {
        let uploader = match context.directory.by_login(email) {
            Some(fit) => Uploader::Known(fit),
            None => Uploader::Named(context.directory.by_name(email.split('@').next().unwrap_or(email))),
        };
        context.upload(place, email, uploader, original).in_attempt(version)
    };
    context.named(parse).into_iter().map(upload).collect::<Vec<_>>().into()
}

/// An address may have underscores, but not in its domain.
fn parse(name: &str) -> Option<(&str, u64, &str)> {
    let at = name.find('@').filter(|&at| at > 0)?;
    let (domain, rest) = name[at..].split_once('_')?;
    let (version, original) = rest.split_once('_').filter(|(version, _)| is_digits(version))?;
    let email = &name[..at + domain.len()];
    let is_address = domain.contains('.') && !email.contains(' ');
    is_address.then_some((email, version.parse().ok()?, original))
}
