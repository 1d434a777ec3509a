#include <bits/stdc++.h>
#define rep(i,n) for(int i=0;i<(n);i++)
#define chmax(a,b) a=max(a,b)
using namespace std;
const int inf=100;
int m,a[30];
struct S{signed char v[8],t[8],h[2];};
inline int tri(int x,int y,int z){return (abs(x)+abs(y)+abs(z))*((x>0)+(y>0)+(z>0)>1?1:-1);}
int go(S s,int k,int p,int al,int be){
	int sg=p?-1:1;
	if(k>=2*m)return sg*(s.h[0]+s.h[1]);
	int c=a[k],h=s.h[p],best=-inf;
	auto tr=[&](S&n,int g){
		if(best>=be)return;
		g*=sg;
		int v=g-go(n,k+1,p^1,-be,-max(al,best));
		chmax(best,v);
	};
	rep(i,7){
		if(s.t[i]==1&&s.t[i+1]==0)rep(z,h?2:1){
			S n=s;
			n.v[i]=z?h:c;n.h[p]=z?c:h;n.t[i]=2;n.t[i+1]=3;
			tr(n,tri(s.v[i],s.v[i+1],n.v[i]));
		}
		if(s.t[i]==2&&h)rep(z,2){
			S n=s;
			n.v[i+z]=c;n.v[i+1-z]=h;n.t[i]=0;n.t[i+1]=1;n.h[p]=0;
			tr(n,tri(s.v[i],c,h));
		}
	}
	if(!h){S n=s;n.h[p]=c;tr(n,0);}
	return best;
}
int main(){
	string w;
	for(int cs=1;cin>>w&&w!="END";cs++){
		cin>>m;
		rep(i,2*m){char c='R';cin>>a[i]>>c;if(c=='B')a[i]=-a[i];}
		S s={};
		rep(i,8)s.v[i]=a[i],s.t[i]=i&1;
		int p=a[0]<0,r=go(s,8,p,-inf,inf);
		if(p!=(w=="Birgit"))r=-r;
		// cerr<<p<<" "<<r<<endl;
		cout<<"Case "<<cs<<": ";
		if(!r)cout<<"Axel and Birgit tie\n";
		else cout<<w<<(r>0?" wins ":" loses ")<<abs(r)<<"\n";
	}
}
