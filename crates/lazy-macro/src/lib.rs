//! The attribute `kudos_ui::lazy`, which is documented there.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Error, FnArg, Ident, ItemFn, Pat, PatType, Result, ReturnType, parse_quote};

#[proc_macro_attribute]
pub fn lazy(
    part: proc_macro::TokenStream,
    function: proc_macro::TokenStream,
) -> proc_macro::TokenStream {
    expand(part.into(), function.into()).unwrap_or_else(Error::into_compile_error).into()
}

fn expand(part: TokenStream, function: TokenStream) -> Result<TokenStream> {
    let part: Ident = syn::parse2(part)
        .map_err(|error| Error::new(error.span(), "name the part, as in `#[lazy(launcher)]`"))?;
    let ItemFn { attrs, vis, mut sig, block, .. } = syn::parse2(function)?;
    if !sig.generics.params.is_empty() {
        return Err(Error::new_spanned(&sig.generics, "a lazy function can't be generic"));
    }
    let parameters = sig.inputs.iter().map(parameter).collect::<Result<Vec<_>>>()?;
    let (names, types): (Vec<_>, Vec<_>) = parameters.into_iter().unzip();
    let output = match &sig.output {
        ReturnType::Default => quote!(()),
        ReturnType::Type(_, output) => quote!(#output),
    };

    let parts = quote!(::kudos_ui::parts);
    let part_name = part.to_string();
    // The splitter tells seams apart by their names and spans, so both come from the function's.
    let seam =
        format_ident!("{}_seam", sig.ident.to_string().to_lowercase(), span = sig.ident.span());
    // Either way the seam is an async function that is ready at once.
    let seam_prefix = match cfg!(feature = "split") {
        true => quote!(#[#parts::seam::wasm_split(#part, wasm_split_path = #parts::seam)]),
        false => quote!(async),
    };
    let asyncness = &sig.asyncness;
    let body = quote!(#asyncness fn lazy_body(#(#names: #types),*) -> #output #block);

    let call = if asyncness.is_some() {
        let call = quote! {
            // The one borrow gives the future a lifetime within those of all the arguments.
            #seam_prefix fn #seam<'call>(
                arguments: &'call mut Option<(#(#types,)*)>,
            ) -> #parts::seam::LocalBoxFuture<'call, #output> {
                let (#(#names,)*) = arguments.take().expect("they are given");
                Box::pin(lazy_body(#(#names),*))
            }
            #parts::load(#part_name).await?;
            Ok(#seam(&mut Some((#(#names,)*))).await.await)
        };
        sig.output = parse_quote!(-> Result<#output, #parts::NotLoaded>);
        call
    } else {
        quote! {
            #seam_prefix fn #seam(#(#names: #types),*) -> ::leptos::prelude::AnyView {
                ::leptos::prelude::IntoAny::into_any(lazy_body(#(#names),*))
            }
            #parts::seam::view(&[#part_name], Box::new(move || #parts::seam::cross(#seam(#(#names),*))))
        }
    };
    Ok(quote!(#(#attrs)* #vis #sig { #body #call }))
}

fn parameter(input: &FnArg) -> Result<(Ident, TokenStream)> {
    if let FnArg::Typed(PatType { pat, ty, .. }) = input
        && let Pat::Ident(name) = &**pat
        && name.mutability.is_none()
    {
        return Ok((name.ident.clone(), quote!(#ty)));
    }
    Err(Error::new_spanned(input, "a lazy function's parameters must each be `name: Type`"))
}

#[cfg(test)]
mod tests {
    use quote::quote;

    use super::expand;

    #[test]
    fn what_cannot_cross_a_seam_is_refused_with_the_reason() {
        for (part, function, reason) in [
            (quote!(), quote! { fn show() {} }, "name the part"),
            (quote!(wall), quote! { fn show<T>(value: T) {} }, "can't be generic"),
            (quote!(wall), quote! { fn show(self) {} }, "`name: Type`"),
            (quote!(wall), quote! { fn show((a, b): (u8, u8)) {} }, "`name: Type`"),
        ] {
            let error = expand(part, function).expect_err("it is refused").to_string();
            assert!(error.contains(reason), "{error}");
        }
    }
}
