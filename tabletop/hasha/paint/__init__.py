"""The painters of Hasha and Keikoku. They run when the pictures are baked, never during play."""
