//! PLACEHOLDER
#![allow(unused)]
pub async fn receive() {}
pub async fn export() {}
