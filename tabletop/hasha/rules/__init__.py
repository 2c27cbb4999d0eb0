"""The rules of Hasha and Keikoku. A pair is always Red's, then Blue's."""
