//! How a component reaches its page's model.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use yew::html::ImplicitClone;
use yew::prelude::*;

/// A page's model, to read, and the way to send it actions. Only the root changes the model, and
/// then hands down a handle that differs from the last, so that the model need not be cloned.
pub struct Handle<M, A> {
    model: Rc<RefCell<M>>,
    /// Sends an action to the root.
    pub send: Callback<A>,
    updates: u32,
}

impl<M, A: Clone + 'static> Handle<M, A> {
    /// The handle of a new model.
    pub fn new(model: M, send: Callback<A>) -> Self {
        Self {
            model: Rc::new(model.into()),
            send,
            updates: 0,
        }
    }

    /// The model.
    pub fn model(&self) -> Ref<'_, M> {
        self.model.borrow()
    }

    /// A callback that sends one action.
    pub fn sends(&self, action: A) -> Callback<()> {
        self.send.reform(move |()| action.clone())
    }

    /// Changes the model.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut M) -> T) -> T {
        self.updates = self.updates.wrapping_add(1);
        change(&mut self.model.borrow_mut())
    }
}

impl<M, A> Clone for Handle<M, A> {
    fn clone(&self) -> Self {
        Self {
            model: self.model.clone(),
            send: self.send.clone(),
            updates: self.updates,
        }
    }
}

impl<M, A> ImplicitClone for Handle<M, A> {}

impl<M, A> PartialEq for Handle<M, A> {
    fn eq(&self, other: &Self) -> bool {
        self.updates == other.updates
    }
}
